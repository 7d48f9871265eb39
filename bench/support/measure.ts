import { readFileSync } from 'node:fs';
import { requestParts, ROUTES, type RouteName } from '@parapet/contracts';
import type { Actor, OwnInstance } from '@parapet/testing';
import autocannon from 'autocannon';

export const CONNECTIONS = 16;
const SERVERS = ['postgres', 'nats', 'redis'];

export interface Request {
  method?: string;
  path: string;
  headers?: Record<string, string>;
  body?: string;
}

export interface LoadFigures {
  rate: number;
  median: number;
  p95: number;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export async function milliseconds(task: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await task();
  return performance.now() - began;
}

export function requestOf(by: Actor, name: RouteName, input: object): Request {
  const route = ROUTES[name];
  const { url, body } = requestParts(route, input);
  const headers = { cookie: by.cookieHeader, 'x-requested-with': 'bench' };
  if (!body) return { method: route.method, path: `/api${url}`, headers };
  const json = { headers: { ...headers, 'content-type': 'application/json' }, body: JSON.stringify(body) };
  return { method: route.method, path: `/api${url}`, ...json };
}

/** Runs for `duration` seconds, for `amount` requests, or `until` something is done. Any reply but a success spoils the run. */
export async function load(
  origin: string,
  request: Request | (() => Request),
  {
    until,
    ...options
  }: { until?: Promise<unknown>; duration?: number; amount?: number; connections?: number; overallRate?: number },
): Promise<LoadFigures> {
  const times: number[] = [];
  const setupRequest = (defaults: object): object => ({ ...defaults, ...(request as () => Request)() });
  const requests = [typeof request === 'function' ? { setupRequest } : request];
  const run = autocannon({
    url: origin,
    connections: CONNECTIONS,
    sampleInt: 20,
    timeout: 60,
    duration: 3600,
    requests,
    ...options,
  });
  // Its own histogram rounds to milliseconds, and has no 95th percentile.
  run.on('response', (_client: unknown, _status: number, _bytes: number, time: number) => times.push(time));
  await until?.finally(() => run.stop());
  const { non2xx, errors, start, finish, statusCodeStats } = await run;
  if (non2xx || errors) throw new Error(`${errors} errors, and statuses ${JSON.stringify(statusCodeStats)}.`);
  return {
    rate: (times.length * 1000) / (finish - start),
    median: percentile(times, 0.5),
    p95: percentile(times, 0.95),
  };
}

export function memoryMiB(pid: number, measure: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Math.round(Number(new RegExp(`${measure}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
}

/** What Parapet's own processes hold, without the three servers. */
export function ownMemory(instance: OwnInstance): { total: number; parts: string } {
  const ours = Object.entries(instance.pids())
    .filter(([name]) => !SERVERS.includes(name))
    .map(([name, pid]) => ({ name, size: memoryMiB(pid) }));
  return {
    total: ours.reduce((sum, { size }) => sum + size, 0),
    parts: ours.map(({ name, size }) => `${name} ${size}`).join(', '),
  };
}

export const verdict = (isMet: boolean): string => (isMet ? 'met' : 'MISSED');
