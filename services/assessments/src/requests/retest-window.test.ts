import { DAY_MS } from '@parapet/contracts';
import fc from 'fast-check';
import { isWithinRetestWindow } from './retest-window';

it('lasts through the whole of its last day, whatever the hour of publication', () => {
  const timeOfDay = fc.integer({ min: 0, max: DAY_MS - 1 });
  const property = fc.property(
    fc.nat(30_000),
    fc.integer({ min: 1, max: 3650 }),
    timeOfDay,
    timeOfDay,
    (day, days, then, now) => {
      const published = new Date(day * DAY_MS + then).toISOString();
      const isCoveredAfter = (elapsed) =>
        isWithinRetestWindow(published, days, new Date((day + elapsed) * DAY_MS + now));
      return isCoveredAfter(days) && !isCoveredAfter(days + 1);
    },
  );
  fc.assert(property, { seed: 1 });
});

it('does not exist in a plan of no days', () => {
  expect(isWithinRetestWindow(new Date().toISOString(), 0, new Date())).toBe(false);
});
