import { setTimeout as sleep } from 'node:timers/promises';
import { EVENTS, storableText } from '@parapet/contracts';
import type { ConsumerMessages, JsMsg } from 'nats';
import { query, queryOne, sql } from '../database';
import { toFailure } from '../failures';
import { openConsumer, SUBJECTS, type Confirmation, type EventEnvelope, type ReplyEnvelope } from '../messaging';
import { faultOf, observed } from '../telemetry';
import type { Runtime } from '../work';
import type { Bound } from './decorators';
import type { Running } from './definition';
import { failureReply } from './replies';

const DELIVERIES_BEFORE_PARKING = 5;
const FETCH = { max_messages: 64, expires: 5000 };

/** Applies each event once, whether it comes from JetStream, by request, or both. */
export class Inbox {
  constructor(
    private readonly runtime: Runtime,
    private readonly handlers: Bound<'event'>[],
  ) {}

  apply(event: EventEnvelope): Promise<void> {
    const { name, requestId, traceparent } = event;
    return observed({ kind: 'event', part: this.runtime.service, name, requestId, traceparent }, () =>
      this.applyOnce(event),
    );
  }

  private async applyOnce(event: EventEnvelope): Promise<void> {
    const handlers = this.handlers.filter(({ name }) => name === event.name);
    if (!handlers.length) throw new Error(`${this.runtime.service} has no handler for ${event.name}.`);
    const { payload: schema, secret } = EVENTS[event.name];
    const payload = schema.parse(JSON.parse(secret ? this.runtime.secrets.open(event.payload) : event.payload));
    await this.runtime.work({ requestId: event.requestId, actorId: event.actorId }).transaction(async (work) => {
      const isNew = await queryOne(
        work.db,
        sql`INSERT INTO inbox (id) VALUES (${event.id}) ON CONFLICT DO NOTHING RETURNING id`,
      );
      const context = { ...work, payload, eventId: event.id, occurredAt: new Date(event.occurredAt) };
      if (isNew) for (const handler of handlers) await handler.run(context);
      if (event.wasParked) await query(work.db, sql`DELETE FROM parked_events WHERE id = ${event.id}`);
    });
    this.confirm(event);
  }

  applyAwaited(event: EventEnvelope): Promise<ReplyEnvelope> {
    return this.apply(event).then(
      () => ({ status: 200, body: '' }),
      (error: unknown) => failureReply(this.runtime.work({ requestId: event.requestId }), error),
    );
  }

  /** Each round looks the consumer up again, which is what recreates it after NATS has been wiped. */
  async consume(): Promise<Running> {
    const { requester, service, log } = this.runtime;
    let isOpen = true;
    let batch: ConsumerMessages | undefined;
    await openConsumer(requester.nats, service);
    const rounds = async (): Promise<void> => {
      while (isOpen) {
        try {
          const consumer = await openConsumer(requester.nats, service);
          if (!isOpen) return;
          batch = await consumer.fetch(FETCH);
          if (!isOpen) batch.stop();
          for await (const message of batch) await this.receive(message);
        } catch (err) {
          log.warn({ err }, 'could not fetch events');
          await sleep(500);
        }
      }
    };
    const ended = rounds();
    return {
      close: () => {
        isOpen = false;
        batch?.stop();
        return ended;
      },
    };
  }

  private async receive(message: JsMsg): Promise<void> {
    const event = message.json<EventEnvelope>();
    const deliveries = message.info.redeliveryCount;
    try {
      await this.apply(event);
    } catch (err) {
      this.runtime.log.error({ err, event: event.name, requestId: event.requestId, deliveries }, 'an event failed');
      const isOutage = toFailure(err).status > 500;
      if (isOutage || deliveries < DELIVERIES_BEFORE_PARKING)
        return message.nak(Math.min(250 * 2 ** deliveries, 10_000));
      await this.park(event, err);
    }
    message.ack();
  }

  private async park(event: EventEnvelope, error: unknown): Promise<void> {
    await query(
      this.runtime.dataSource.manager,
      sql`INSERT INTO parked_events (id, name, envelope, error, fault)
          VALUES (${event.id}, ${event.name}, ${JSON.stringify(event)}, ${storableText(String(error))}, ${faultOf(error)})
          ON CONFLICT (id) DO UPDATE
            SET error = excluded.error, fault = excluded.fault, parked_at = now(), retried_at = NULL`,
    );
    this.confirm(event);
  }

  private confirm({ id, source, subscriber }: EventEnvelope): void {
    this.runtime.requester.nats.publish(
      SUBJECTS.confirmations(source),
      JSON.stringify({ id, subscriber } satisfies Confirmation),
    );
  }
}
