import fc from 'fast-check';
import { unavailable } from '../failures';
import { faultOf } from './faults';

class QueryFailedError extends Error {}

it('names the class and the code, which may be that of a cause', () => {
  expect(faultOf(Object.assign(new QueryFailedError('Key (title)=(XSS) exists'), { code: '23505' }))).toBe(
    'QueryFailedError 23505',
  );
  expect(faultOf(new Error('no mail', { cause: { code: 'ECONNREFUSED' } }))).toBe('Error ECONNREFUSED');
  expect(faultOf(unavailable('The database'))).toBe('Failure unavailable');
});

it('repeats no text, wherever the error holds it', () => {
  const sentence = fc.tuple(fc.string(), fc.string()).map(([before, after]) => `${before} secret ${after}`);
  fc.assert(
    fc.property(sentence, (text) => {
      const error = Object.assign(new Error(text, { cause: { code: text } }), { name: text, code: text });
      expect([error, text, { constructor: { name: text } }].map(faultOf)).toEqual(['Error', 'Error', 'Error']);
    }),
    { seed: 1 },
  );
});

it('copes with nothing, and with an error that is its own cause', () => {
  const loop = new Error();
  loop.cause = loop;
  expect([undefined, null, Object.create(null), loop].map(faultOf)).toEqual(Array(4).fill('Error'));
});
