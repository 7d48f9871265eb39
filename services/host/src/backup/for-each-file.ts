/** A bucket is slow to answer, and quick to answer many. */
const FILES_AT_ONCE = 8;

/** After a failure it starts no more, and waits for those under way, so that the caller can clear up. */
export async function forEachFile<T>(items: Iterable<T>, task: (item: T) => Promise<void>): Promise<void> {
  const waiting = [...items].reverse();
  const failures: unknown[] = [];
  const lane = async (): Promise<void> => {
    while (waiting.length > 0 && failures.length === 0) {
      await task(waiting.pop() as T).catch((error: unknown) => failures.push(error));
    }
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, lane));
  if (failures.length > 0) throw failures[0];
}
