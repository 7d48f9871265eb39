import { QueryObserver } from '@tanstack/react-query';
import { toast, toastStore } from '../toast';
import { dropCache, queryClient } from './cache';
import { consoleClient } from './client';
import { errorMessage } from './errors';

const answering = (status, body) => consoleClient({ send: async () => new Response(JSON.stringify(body), { status }) });
const failureOf = (call) => call('getFinding', { id: 'a' }).catch(errorMessage);

afterEach(() => queryClient.clear());

test.each([
  [409, { success: false, message: 'It is closed.' }, 'It is closed.'],
  [400, { message: 'engineerIds: Choose one.', fields: { engineerIds: 'Choose one.' } }, 'Engineers: Choose one.'],
  [
    400,
    { message: 'lines.0.unitPrice: Too big.', fields: { 'lines.0.unitPrice': 'Too big.' } },
    'Unit price: Too big.',
  ],
  [403, {}, 'The action you are attempting to perform is not permitted.'],
  [200, { success: false }, 'An unknown error occurred.'],
  [200, { success: true }, 'Could not get finding.'],
])('a reply of %i with %j reads "%s"', async (status, body, message) => {
  expect(await failureOf(answering(status, body))).toBe(message);
});

test('no reply at all says so', async () => {
  expect(await failureOf(consoleClient({ send: () => Promise.reject(new TypeError()) }))).toBe(
    'Could not connect to the API.',
  );
});

test('a change empties the cache, and a read does not', async () => {
  const call = answering(200, { success: true, finding: {} });
  queryClient.setQueryData(['listFindings'], []);
  await call('getFinding', { id: 'a' });
  expect(queryClient.getQueryData(['listFindings'])).toEqual([]);
  await call('updateFinding', { id: 'a' });
  expect(queryClient.getQueryData(['listFindings'])).toBeUndefined();
});

test('a reply that was under way during a change is asked for again', async () => {
  let stored = 'before';
  const observer = new QueryObserver(queryClient, { queryKey: ['record'], queryFn: async () => stored });
  const stop = observer.subscribe(() => undefined);
  stored = 'after';
  await dropCache();
  expect(observer.getCurrentResult().data).toBe('after');
  stop();
});

test('a notification shows at the bottom for five seconds, and refuses a bad place or time', () => {
  toast.info('Hello.');
  expect(toastStore.current()).toMatchObject([{ position: 'bottom', timeout: 5000 }]);
  expect(() => toast.show({ message: 'Hello.', position: 'middle' })).toThrow();
  expect(() => toast.show({ message: 'Hello.', timeout: -1 })).toThrow();
});
