import type { ConnectionOptions, Msg, NatsConnection, Subscription, TlsOptions } from 'nats';
import { tlsIdentityOf, type Settings } from '../config';

export function natsOptions(settings: Settings, name: string): ConnectionOptions & { servers: string[] } {
  const { protocol, host, username, password } = new URL(settings.NATS_URL);
  const [user, pass] = [decodeURIComponent(username), decodeURIComponent(password)];
  return {
    name,
    servers: [host],
    ...(pass ? { user, pass } : user && { token: user }),
    ...(protocol === 'tls:' && { tls: tlsIdentityOf(settings.NATS_URL) as TlsOptions }),
    maxReconnectAttempts: -1,
    reconnectTimeWait: 250,
    pingInterval: 10_000,
    ignoreAuthErrorAbort: true,
    noAsyncTraces: true,
  };
}

/** With a `queue`, one of its members gets each message; without, every listener does. */
export function listen(
  nats: NatsConnection,
  subject: string,
  hear: (message: Msg) => void,
  queue?: string,
): Subscription {
  return nats.subscribe(subject, { queue, callback: (error, message) => void (error || hear(message)) });
}
