import { once } from 'node:events';
import { createServer } from 'node:tls';
import { JobQueue } from '../jobs';
import { natsOptions } from '../messaging/connection';
import { redisClient } from '../redis';

const log = { warn: () => undefined, debug: () => undefined };

const CLIENTS = {
  'rate limits and chat': (REDIS_URL) => {
    const client = redisClient({ REDIS_URL }, log);
    return () => client.destroy();
  },
  jobs: (url) => {
    const jobs = new JobQueue('identity', url, log);
    void jobs.push({ id: '1', name: 'job', attempts: 0, runAt: new Date() });
    return () => jobs.close();
  },
};

test.each(Object.keys(CLIENTS))('the Redis client for %s names the server that it wants', async (name) => {
  const named = [];
  const server = createServer({
    SNICallback: (wanted, done) => {
      named.push(wanted);
      done(new Error('Nothing more is needed.'));
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = CLIENTS[name](`rediss://localhost:${server.address().port}`);
  await once(server, 'tlsClientError');
  await close();
  server.close();
  expect(named[0]).toBe('localhost');
});

test('NATS takes a token in the place of a user, and uses TLS only when asked to', () => {
  const options = natsOptions({ NATS_URL: 'nats://a%2Fb@nats:4222' }, 'test');
  expect(options).toMatchObject({ token: 'a/b', servers: ['nats:4222'] });
  expect(options.tls).toBeUndefined();
});
