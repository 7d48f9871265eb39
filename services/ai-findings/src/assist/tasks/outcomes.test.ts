import fc from 'fast-check';
import { outcomeOf, withTrueCounts } from './outcomes';
import { proofreadQuestion } from './questions';

const COUNTS = { critical: 1, high: 2, medium: 0, low: 0, info: 0 };
const subject = (values) => ({ records: [{ target: { type: 'finding', id: 'f', label: 'F' }, values }] });

it("opens a summary with the data's counts, and refuses one that states others", () => {
  expect(withTrueCounts('Two high findings need work.', COUNTS)).toBe(
    'The test produced 3 findings: 1 critical and 2 high.\n\nTwo high findings need work.',
  );
  for (const wrong of ['We found 4 findings.', 'Three **high** issues', 'No critical flaws'])
    expect(() => withTrueCounts(wrong, COUNTS)).toThrow(/but there are/);
});

it('keeps the valid fields that were asked for, and says what it left out', () => {
  const answer = {
    severity: 'High',
    cvssVector: 'CVSS:3.1/AV:N',
    cwe: 'CWE-79',
    internalNotes: 'Planted',
    title: 'Same',
  };
  const { fields, changes, remarks } = outcomeOf(
    'draft',
    subject({ title: 'Same', severity: null, cvssVector: null, cwe: null }),
    [answer],
  );
  expect([fields, changes.map(({ field }) => field)]).toEqual([
    { title: 'Same', severity: 'high', cwe: 79 },
    ['severity', 'cwe'],
  ]);
  expect(remarks).toEqual([expect.stringContaining('CVSS vector was left out')]);
});

it('makes only the corrections that quote the text', () => {
  const at = (field, find, replace, record = 0) => ({ record, field, find, replace });
  const corrections = [
    at('impact', 'teh', 'the $&'),
    at('impact', 'absent', 'x'),
    at('severity', 'a', 'b'),
    at('impact', 'data', 'x', 9),
    'nonsense',
  ];
  const { changes, remarks } = outcomeOf('proofread', subject({ impact: 'All teh data.' }), [{ corrections }]);
  expect([changes.map(({ after }) => after), remarks]).toEqual([
    ['All the $& data.'],
    [expect.stringContaining(': 4.')],
  ]);
});

it('gives changes or a refusal for any answer, never a crash', () => {
  const answer = fc.dictionary(
    fc.constantFrom('title', 'severity', 'cvssVector', 'cwe', 'reasons', 'corrections'),
    fc.jsonValue(),
  );
  const property = fc.property(fc.constantFrom('draft', 'cvss', 'proofread', 'explain'), answer, (kind, given) => {
    try {
      return outcomeOf(kind, subject({ title: 'T', severity: 'low', cvssVector: null, cwe: null }), [
        given,
      ]).changes.every(({ after }) => typeof after !== 'object');
    } catch (error) {
      return error.status === 400;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('puts every text of a report in exactly one batch', () => {
  const property = fc.property(fc.array(fc.string({ minLength: 1, maxLength: 80 })), (bodies) => {
    const { data } = proofreadQuestion(
      [],
      bodies.map((body) => ({ id: 's', title: 'S', body })),
      200,
    );
    expect(data.flatMap(({ texts }) => texts.map(({ text }) => text))).toEqual(bodies);
  });
  fc.assert(property, { seed: 1 });
});
