import { batched } from './batched';

it('runs what comes together as one batch, and what comes once that has started as another', async () => {
  let late;
  const ask = batched(async (items) => {
    if (items.includes('a')) late = ask('c');
    return items;
  });
  expect(await Promise.all([ask('a'), ask('b')])).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
  expect(await late).toEqual(['c']);
});

it('fails every item of a batch that fails, and goes on', async () => {
  const ask = batched(async (items) => (items.includes('bad') ? Promise.reject(new Error('No.')) : items), 1);
  const outcomes = await Promise.allSettled([ask('good'), ask('bad')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(await ask('good')).toEqual(['good']);
});
