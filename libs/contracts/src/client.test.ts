import { createClient } from './client';

/** A client whose server gives these statuses in turn; 0 is no reply. */
function meeting(...statuses: number[]) {
  const keys = [];
  const call = createClient({
    baseUrl: '/api',
    fetch: async (_url, { headers }) => {
      keys.push(headers['idempotency-key']);
      const status = statuses.shift();
      if (!status) throw new TypeError('Failed to fetch');
      return new Response(JSON.stringify({ success: status === 200 }), { status });
    },
  });
  return {
    add: (name) => call('createVendor', { name }).catch(() => undefined),
    /** For each request, the first one that had its key. */
    firstUses: () => keys.map((key) => keys.indexOf(key)),
  };
}

afterEach(() => jest.restoreAllMocks());

it('keeps the key of a change until its outcome is known', async () => {
  const { add, firstUses } = meeting(0, 502, 503, 504, 200, 200);
  for (let press = 0; press < 5; press++) await add('One');
  expect(firstUses()).toEqual([0, 0, 0, 0, 0, 5]);
});

it.each([
  ['a refusal', [503, 409, 200], ['One', 'One', 'One'], [0, 0, 2]],
  ['another change', [503, 200, 200], ['One', 'Two', 'One'], [0, 1, 2]],
])('takes a new key after %s', async (_, statuses, names, expected) => {
  const { add, firstUses } = meeting(...statuses);
  for (const name of names) await add(name);
  expect(firstUses()).toEqual(expected);
});

it('takes a new key after some minutes', async () => {
  const { add, firstUses } = meeting(0, 200);
  await add('One');
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 180_000);
  await add('One');
  expect(firstUses()).toEqual([0, 1]);
});
