// Calendar days as YYYY-MM-DD, in UTC.
const dayOf = (date: Date): string => date.toISOString().slice(0, 10);

export const today = (): string => dayOf(new Date());

/** The day before the same date `months` later, or the end of that month when it has no such date. */
export function lastDayOfTerm(startsOn: string, months: number): string {
  const start = new Date(startsOn);
  const inLastMonth = (date: number): number => Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + months, date);
  const endOfMonth = Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + months + 1, 0);
  return dayOf(new Date(Math.min(inLastMonth(start.getUTCDate() - 1), endOfMonth)));
}

export const formatDay = (day: string | Date): string =>
  new Date(day).toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'UTC' });
