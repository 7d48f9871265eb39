import { breachCount } from './breach-range';

const [PREFIX, REST] = ['5BAA6', '1E4C9B93F3F0682250B6CF8331B7EE68FD8'];

it.each([
  ['a known password', 200, `${'0'.repeat(35)}:3\r\n${REST}:42`, 42],
  ['a row that only pads the reply', 200, `${REST}:0`, 0],
  ['an unknown password', 200, `${'0'.repeat(35)}:3`, 0],
  ['a failure', 500, '', null],
])('sends five characters of the hash, asks for padding, and counts %s', async (_, status, rows, count) => {
  const send = jest.spyOn(globalThis, 'fetch').mockResolvedValue(new Response(rows, { status }));
  expect(await breachCount('http://127.0.0.1', (PREFIX + REST).toLowerCase())).toBe(count);
  expect(send.mock.calls).toMatchObject([[`http://127.0.0.1/range/${PREFIX}`, { headers: { 'add-padding': 'true' } }]]);
  send.mockRestore();
});
