import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, createClient, type ApiClient, type RouteName } from '@parapet/contracts';
import type { Cluster, Replica } from './cluster';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 1000;
const PATIENCE_MS = 150_000;

/** One person's browser. */
export interface Session {
  userId: string;
  cookie: string;
  /** Each has an address of its own, as the limit on signing in is by address. */
  address: string;
}

/** Carries requests to the gateways that are ready, as an ingress does, and counts what becomes of them. */
export class Traffic {
  attempts = 0;
  /** Every attempt that got no answer or a 5xx, including those that the console's client repeats by itself. */
  readonly failures: string[] = [];
  readonly problems: string[] = [];
  /** The reply to the next change through each of these routes is lost on its way back. */
  readonly repliesToLose = new Set<RouteName>();
  readonly ended = new AbortController();
  private readonly unanswered = new Map<Promise<unknown>, string>();
  private sessions = 0;

  constructor(private readonly cluster: Cluster) {}

  newSession(): Session {
    const number = ++this.sessions;
    return { userId: '', cookie: '', address: `10.0.${number >> 8}.${number & 255}` };
  }

  gateway(): Replica {
    const ready = this.cluster.serving('gateway');
    const chosen = ready[this.attempts % ready.length];
    if (!chosen) throw new Error('No gateway is ready.');
    return chosen;
  }

  /** The console's own client, with a person who presses the button again for as long as the server is at fault. */
  clientFor(session: Session): ApiClient {
    let route: RouteName;
    const call = createClient({ baseUrl: '/api', fetch: (url, init) => this.carry(session, route, url, init) });
    return (name, input, options) =>
      this.insist(name, () => {
        route = name;
        return call(name, input, options);
      });
  }

  download(session: Session, name: RouteName, url: string): Promise<Buffer> {
    return this.insist(name, async () => {
      const reply = await this.carry(session, name, `/api${url}`, {}).catch(() => undefined);
      if (!reply?.ok) throw new ApiError(reply?.status ?? 0, { message: await reply?.text() });
      return Buffer.from(await reply.arrayBuffer());
    });
  }

  /** Repeats an attempt until it succeeds or is refused. Only an `ApiError` can be a refusal. */
  insist<Result>(what: string, attempt: () => Promise<Result>): Promise<Result> {
    const attempts = async (): Promise<Result> => {
      const deadline = Date.now() + PATIENCE_MS;
      for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
        this.ended.signal.throwIfAborted();
        try {
          return await attempt();
        } catch (error) {
          const isRefusal = error instanceof ApiError && error.status > 0 && error.status < 500;
          if (isRefusal || Date.now() > deadline) throw new Error(`${what}: ${String(error)}`, { cause: error });
        }
        await sleep(pause);
      }
    };
    const outcome: Promise<Result> = attempts().finally(() => this.unanswered.delete(outcome));
    this.unanswered.set(outcome, what);
    return outcome;
  }

  /** Waits for the requests that have begun by now. One that hangs ends the drill, by name. */
  async caughtUp(): Promise<void> {
    const begun = [...this.unanswered.keys()];
    await Promise.race([Promise.allSettled(begun), sleep(2 * PATIENCE_MS, undefined, { ref: false })]);
    const hanging = begun.flatMap((outcome) => this.unanswered.get(outcome) ?? []);
    if (hanging.length) throw new Error(`These requests neither succeeded nor failed: ${hanging.join(', ')}.`);
  }

  private async carry(session: Session, name: RouteName, url: string, init: RequestInit): Promise<Response> {
    this.attempts++;
    try {
      const gateway = this.gateway();
      const headers = { ...init.headers, cookie: session.cookie, 'x-forwarded-for': session.address };
      const reply = await fetch(`http://127.0.0.1:${gateway.port}${url}`, { ...init, headers });
      const body = await reply.arrayBuffer();
      if (reply.ok && this.repliesToLose.delete(name)) throw new Error('the reply was lost');
      session.cookie = reply.headers.getSetCookie()[0]?.split(';')[0] ?? session.cookie;
      if (reply.status >= 500) this.failures.push(`${name}: ${reply.status}`);
      if (reply.status === 500) this.problems.push(`${name} answered 500 (${reply.headers.get('x-request-id')}).`);
      return new Response(body, reply);
    } catch (error) {
      this.failures.push(`${name}: ${String((error as Error).cause ?? error)}`);
      throw error;
    }
  }
}
