import type { ServiceName } from '@parapet/contracts';
import { AckPolicy, nanos, RetentionPolicy, type Consumer, type NatsConnection } from 'nats';
import { SUBJECTS } from './envelopes';

export const STREAM = 'PARAPET_EVENTS';

/** Both exist already, unless this is the first start or NATS was wiped. */
export async function openConsumer(nats: NatsConnection, subscriber: ServiceName): Promise<Consumer> {
  const { consumers } = nats.jetstream();
  return consumers.get(STREAM, subscriber).catch(async () => {
    const manager = await nats.jetstreamManager();
    await manager.streams.add({
      name: STREAM,
      subjects: [SUBJECTS.events('*')],
      retention: RetentionPolicy.Workqueue,
    });
    await manager.consumers.add(STREAM, {
      durable_name: subscriber,
      filter_subject: SUBJECTS.events(subscriber),
      ack_policy: AckPolicy.Explicit,
      ack_wait: nanos(15_000),
    });
    return consumers.get(STREAM, subscriber);
  });
}
