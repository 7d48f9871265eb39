import { day, instant } from '@parapet/contracts';
import { badField } from '@parapet/platform/failures';

/** In seconds this is the year 5138, and in milliseconds 1973, so a larger number means milliseconds. */
const LARGEST_UNIX_SECONDS = 1e11;
const LATEST_MILLISECONDS = Date.UTC(9999, 11, 31);

/** An ISO 8601 time, the end of a day in UTC, or Unix time in seconds or milliseconds. */
export function momentOf(timestamp: string | number): Date {
  if (typeof timestamp === 'number') {
    const milliseconds = timestamp < LARGEST_UNIX_SECONDS ? timestamp * 1000 : timestamp;
    if (milliseconds >= 0 && milliseconds <= LATEST_MILLISECONDS) return new Date(milliseconds);
  } else if (day.safeParse(timestamp).success) return new Date(`${timestamp}T23:59:59.999Z`);
  // A plus that was not escaped in the address arrives as a space.
  const time = instant.safeParse(String(timestamp).replace(' ', '+'));
  if (time.success) return new Date(time.data);
  throw badField('timestamp', 'Not an ISO 8601 time, a day or a Unix time.');
}

/** The last moment of each of the latest months, oldest first. The current month is the last. */
export function monthEnds(now: Date, months: number): string[] {
  return Array.from({ length: months }, (_, position) =>
    new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + position - months + 2) - 1).toISOString(),
  );
}

/** By the calendar, from one ISO 8601 day or time to another. */
export function monthsBetween(from: string, until: string): number {
  const monthOf = (text: string): number => Number(text.slice(0, 4)) * 12 + Number(text.slice(5, 7));
  return monthOf(until) - monthOf(from);
}
