import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, daysFromNow, type ApiClient } from '@parapet/contracts';

const POLL_MS = 100;
const LONGEST_WAIT_MS = 120_000;

/** A client that keeps its cookie, as a browser would. */
export function openSession(baseUrl: string, firstCookie = ''): ApiClient {
  let cookie = firstCookie;
  return createClient({
    baseUrl,
    fetch: async (url, init) => {
      const response = await fetch(url, { ...init, headers: { ...(init.headers as Record<string, string>), cookie } });
      cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
      return response;
    },
  });
}

/** Waits for a job, and gives its record. */
export async function settled<Job extends { status: string }>(
  what: string,
  read: () => Promise<Job | undefined>,
): Promise<Job> {
  for (const deadline = Date.now() + LONGEST_WAIT_MS; Date.now() < deadline;) {
    const job = await read();
    if (job?.status === 'failed') throw new Error(`The sample ${what} failed.`);
    if (job && job.status !== 'queued' && job.status !== 'running') return job;
    await sleep(POLL_MS);
  }
  throw new Error(`The sample ${what} did not finish.`);
}

export const instantIn = (days: number): string => daysFromNow(days).toISOString();

export const fileOf = (
  name: string,
  content: string | Uint8Array<ArrayBuffer>,
): { file: { name: string; content: Blob } } => ({
  file: { name, content: new Blob([content]) },
});

export function needed<Value>(value: Value | null | undefined, what: string): Value {
  if (value == null) throw new Error(`The sample data needs ${what}.`);
  return value;
}
