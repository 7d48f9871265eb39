import { randomUUID } from 'node:crypto';

const SHARED_DIGITS = 8;

/**
 * Makes random ids that begin alike. Rows that are written together then share pages in every index that holds their
 * ids, instead of each touching a page of its own. Unlike ids in order of time, they do not tell when a draft was made.
 */
export function neighbouringIds(): () => string {
  const beginning = randomUUID().slice(0, SHARED_DIGITS);
  return () => beginning + randomUUID().slice(SHARED_DIGITS);
}
