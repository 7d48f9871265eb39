import { setTimeout as sleep } from 'node:timers/promises';

/** Generous for a loaded machine; lower it to hear sooner of a step that will never succeed. */
export const STEP_TIMEOUT_MS = Number(process.env.PARAPET_TEST_STEP_MS ?? 30_000);

/**
 * Repeats a probe until it neither throws nor gives `false` or `null`, then returns what it gave.
 * A probe made of `expect`s may return nothing; one that returns what it looks for should use `found`.
 */
export async function eventually<T>(
  probe: () => T | Promise<T>,
  { timeout = 2 * STEP_TIMEOUT_MS, interval = 50 } = {},
): Promise<Exclude<T, false | null>> {
  const deadline = Date.now() + timeout;
  for (let pause = interval; ; pause = Math.min(pause * 1.3, Math.max(interval, 400))) {
    try {
      const result = await probe();
      if (result !== false && result !== null) return result as Exclude<T, false | null>;
      throw new Error(`Still ${result} after ${timeout} ms: ${probe}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(pause);
  }
}

/** Repeats a search until it finds something. */
export function found<T>(search: () => T | undefined | Promise<T | undefined>, options = {}): Promise<NonNullable<T>> {
  return eventually(async () => {
    const result = await search();
    if (result == null) throw new Error(`Found nothing: ${search}`);
    return result;
  }, options);
}
