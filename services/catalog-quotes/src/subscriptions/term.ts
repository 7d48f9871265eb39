import { dayOf } from '@parapet/contracts';

/** The day before the same date `months` later, or the end of that month when it has no such date. */
export function lastDayOfTerm(startsOn: string, months: number): string {
  const start = new Date(startsOn);
  const inLastMonth = (date: number): number => Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + months, date);
  const endOfMonth = Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + months + 1, 0);
  return dayOf(new Date(Math.min(inLastMonth(start.getUTCDate() - 1), endOfMonth)));
}
