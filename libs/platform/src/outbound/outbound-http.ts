import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Agent } from 'undici';
import { Failure } from '../failures';

const TIMEOUT_MS = 10_000;
const LARGEST_REPLY_BYTES = 10 * 1024 * 1024;

const refusal = (reason: string): Failure => new Failure(400, 'address_refused', reason);

export function isReachable(address: string, allowedRanges: readonly string[]): boolean {
  const ip = ipaddr.process(address);
  if (ip.range() === 'unicast') return true;
  return allowedRanges.map(ipaddr.parseCIDR).some((range) => range[0].kind() === ip.kind() && ip.match(range));
}

/** Calls addresses that users typed: with a timeout, without redirects, and never into a private network. */
export class OutboundHttp {
  private agent?: Agent;

  constructor(
    private readonly allowedRanges: readonly string[],
    private readonly timeoutMs = TIMEOUT_MS,
  ) {}

  /** Refuses what can be told from the URL alone. A host name is judged when it is resolved for the connection. */
  check(url: string | URL): void {
    const { protocol, hostname } = new URL(url);
    if (!/^https?:$/.test(protocol)) throw refusal('Only http and https addresses can be called.');
    const host = hostname.replace(/^\[|\]$/g, '');
    if (isIP(host) && !isReachable(host, this.allowedRanges)) throw this.privateAddress(host);
  }

  readonly fetch = async (url: string | URL, init: RequestInit = {}): Promise<Response> => {
    this.check(url);
    const undici = await import('undici');
    this.agent ??= new undici.Agent({ connect: { lookup: this.lookup }, maxResponseSize: LARGEST_REPLY_BYTES });
    const signal = init.signal ?? AbortSignal.timeout(this.timeoutMs);
    const options = { ...init, signal, redirect: 'manual', dispatcher: this.agent };
    try {
      return (await undici.fetch(url, options as never)) as unknown as Response;
    } catch (error) {
      const cause: unknown = Reflect.get(Object(error), 'cause');
      throw cause instanceof Failure ? cause : error;
    }
  };

  private readonly lookup: LookupFunction = (hostname, options, done) => {
    lookup(hostname, { ...options, all: true }, (error, addresses) => {
      const first = addresses?.[0];
      if (error || !first) return done(error, '');
      if (addresses.some(({ address }) => !isReachable(address, this.allowedRanges))) {
        return done(this.privateAddress(hostname), '');
      }
      return options.all ? done(null, addresses) : done(null, first.address, first.family);
    });
  };

  private privateAddress(host: string): Failure {
    return refusal(`${host} is a private address. The operator can allow it with PARAPET_OUTBOUND_ALLOW.`);
  }
}
