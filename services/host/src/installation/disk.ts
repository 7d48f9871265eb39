import { statfsSync } from 'node:fs';
import { say } from '../output';

const CHECK_EVERY_MS = 2000;
/** What PostgreSQL needs for one more file of its write-ahead log. */
const LEAST_FREE_BYTES = 16 * 1024 * 1024;

function isFull(folder: string): boolean {
  try {
    const { blocks, bavail, bsize } = statfsSync(folder);
    return blocks > 0 && bavail * bsize < LEAST_FREE_BYTES;
  } catch {
    return false;
  }
}

/** Tells the terminal, because the logs are on the same disk. */
export function watchDisk(folder: string): NodeJS.Timeout {
  let wasFull = false;
  return setInterval(() => {
    if (isFull(folder) === wasFull) return;
    wasFull = !wasFull;
    say(
      `The disk that holds ${folder} ${wasFull ? 'is full: changes may be refused until there is room' : 'has room again'}.`,
    );
  }, CHECK_EVERY_MS).unref();
}
