import fc from 'fast-check';
import { shiftDay } from '../core';
import { addWeekdays, daysIn, isWeekday, periodsOverlap, weekdaysIn } from './periods';

const day = fc.integer({ min: 0, max: 20_000 }).map((offset) => shiftDay('2000-01-01', offset));
const period = fc
  .tuple(fc.nat(60), fc.nat(40))
  .map(([from, length]) => ({ startsOn: shiftDay('2028-02-01', from), endsOn: shiftDay('2028-02-01', from + length) }));
const daysOf = (one) => Array.from({ length: daysIn(one) }, (_, offset) => shiftDay(one.startsOn, offset));
const SEEDED = { seed: 6 };

test('days cross leap days and changes of the clock', () => {
  expect(shiftDay('2028-02-28', 2)).toBe('2028-03-01');
  expect(daysIn({ startsOn: '2027-03-13', endsOn: '2027-03-15' })).toBe(3);
  expect(addWeekdays('2027-01-08', 3)).toBe('2027-01-13');
});

test('weekdays are counted as if one by one', () => {
  fc.assert(
    fc.property(period, (one) => weekdaysIn(one) === daysOf(one).filter(isWeekday).length),
    SEEDED,
  );
});

test('adding weekdays passes exactly that many', () => {
  fc.assert(
    fc.property(day, fc.integer({ min: 1, max: 60 }), (from, count) => {
      const endsOn = addWeekdays(from, count);
      return isWeekday(endsOn) && weekdaysIn({ startsOn: shiftDay(from, 1), endsOn }) === count;
    }),
    SEEDED,
  );
});

test('periods overlap exactly when they share a day', () => {
  fc.assert(
    fc.property(period, period, (a, b) => periodsOverlap(a, b) === daysOf(a).some((one) => daysOf(b).includes(one))),
    SEEDED,
  );
});
