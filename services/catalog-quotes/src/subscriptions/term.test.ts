import { lastDayOfTerm } from './term';

test.each([
  ['2027-01-01', 12, '2027-12-31'],
  ['2027-03-15', 1, '2027-04-14'],
  ['2027-01-31', 1, '2027-02-28'],
  ['2028-02-29', 12, '2029-02-28'],
])('a term from %s of %d months ends on %s', (start, months, end) => expect(lastDayOfTerm(start, months)).toBe(end));
