// Calendar days are written YYYY-MM-DD, and reckoned in UTC so that no time zone can shift one.
export const DAY_MS = 86_400_000;

type Instant = Date | string | number;

export const dayOf = (instant: Instant): string => new Date(instant).toISOString().slice(0, 10);

export const today = (): string => dayOf(Date.now());

export const shiftDay = (day: string, days: number): string => dayOf(Date.parse(day) + days * DAY_MS);

export const dayFromToday = (days: number): string => shiftDay(today(), days);

export const daysFromNow = (days: number): Date => new Date(Date.now() + days * DAY_MS);

let longDay: Intl.DateTimeFormat | undefined;

/** Such as "March 5, 2031". */
export const spellDay = (day: Instant): string =>
  (longDay ??= new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' })).format(new Date(day));
