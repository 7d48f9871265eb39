import { createClient } from 'redis';
import { tlsIdentityOf, type Settings } from '../config';
import type { Logger } from '../telemetry';

export type RedisClient = ReturnType<typeof createClient>;

export const redisTls = (url: string): { tls: true; host: string } | undefined =>
  url.startsWith('rediss:') ? { tls: true, ...tlsIdentityOf(url) } : undefined;

/** Connects in the background, and again for ever. Meanwhile commands wait, or with `failWhileAway` fail at once. */
export function redisClient({ REDIS_URL }: Settings, log: Logger, { failWhileAway = false } = {}): RedisClient {
  const client: RedisClient = createClient({
    url: REDIS_URL,
    disableOfflineQueue: failWhileAway,
    socket: {
      reconnectStrategy: 500,
      ...redisTls(REDIS_URL),
    },
  });
  const warn = (err: unknown): void => log.warn({ err }, 'Redis is not answering');
  client.on('error', warn).connect().catch(warn);
  return client;
}
