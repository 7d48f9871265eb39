import { DAY_MS } from '@parapet/contracts';

/** The window ends with the whole of its last day, in UTC. */
export function isWithinRetestWindow(lastPublishedAt: string, retestDays: number, now: Date): boolean {
  const dayOf = (time: number): number => Math.floor(time / DAY_MS);
  return retestDays > 0 && dayOf(now.getTime()) - dayOf(Date.parse(lastPublishedAt)) <= retestDays;
}
