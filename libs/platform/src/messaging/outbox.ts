import { EVENTS, type ServiceName } from '@parapet/contracts';
import type { EntityManager } from 'typeorm';
import { preparedQuery, query, sql } from '../database';
import { errorCode } from '../failures';
import type { Logger } from '../telemetry';
import { SUBJECTS, type Confirmation, type EventEnvelope } from './envelopes';
import type { Requester } from './requester';

const FIRST_RESEND_SECONDS = 5;
const LONGEST_RESEND_SECONDS = 60;
const RESEND_BATCH = 500;
const CONFIRMATION_DELAY_MS = 100;
/** Shorter than a route's deadline, so that the caller still hears that its own change was made. */
const AWAITED_DEADLINE_SECONDS = 20;

/** A row for each event and subscriber, written with the change and kept until that subscriber confirms it. */
export class Outbox {
  private confirmed: Confirmation[] = [];

  constructor(
    private readonly service: ServiceName,
    private readonly pool: EntityManager,
    private readonly requester: Requester,
    private readonly log: Logger,
  ) {}

  async store(transaction: EntityManager, events: EventEnvelope[]): Promise<void> {
    await preparedQuery(
      transaction,
      sql`INSERT INTO outbox (id, subscriber, envelope, resend_at)
          SELECT (event->>'id')::uuid, event->>'subscriber', event, now() + make_interval(secs => ${FIRST_RESEND_SECONDS})
          FROM json_array_elements(${JSON.stringify(events)}) AS event`,
    );
  }

  /** Sends what has just been committed, and returns once the awaited subscribers have applied it. */
  async dispatch(events: EventEnvelope[]): Promise<void> {
    for (const event of events) {
      const isAwaited = EVENTS[event.name].awaitedBy?.includes(event.subscriber);
      if (!isAwaited || !(await this.deliverByRequest(event))) void this.publish(event);
    }
  }

  /** For the repeat of a request whose process may have died between its commit and its dispatch. */
  async deliverAwaitedOf(actorId: string): Promise<void> {
    const awaited = Object.entries(EVENTS).flatMap(([name, { awaitedBy }]) => (awaitedBy ? [name] : []));
    const unconfirmed = await query<{ envelope: EventEnvelope }>(
      this.pool,
      sql`SELECT envelope FROM outbox WHERE envelope->>'actorId' = ${actorId} AND envelope->>'name' = ANY(${awaited})
          ORDER BY envelope->>'occurredAt'`,
    );
    await this.dispatch(unconfirmed.map(({ envelope }) => envelope));
  }

  async resendUnconfirmed(): Promise<void> {
    const due = await query<{ envelope: EventEnvelope }>(
      this.pool,
      sql`UPDATE outbox SET resends = resends + 1,
            resend_at = now() + make_interval(secs => least(${FIRST_RESEND_SECONDS} * (resends + 1), ${LONGEST_RESEND_SECONDS}))
          WHERE (id, subscriber) IN (
            SELECT id, subscriber FROM outbox WHERE resend_at <= now()
            ORDER BY resend_at LIMIT ${RESEND_BATCH} FOR UPDATE SKIP LOCKED)
          RETURNING envelope`,
    );
    const events = due.map(({ envelope }) => envelope).sort((a, b) => a.occurredAt.localeCompare(b.occurredAt));
    const published = await Promise.all(events.map((event) => this.publish(event)));
    // NATS turns JetStream off for good when its disk fills up, but still carries requests.
    for (const event of events.filter((_, position) => !published[position])) await this.deliverByRequest(event);
  }

  confirm(confirmation: Confirmation): void {
    if (this.confirmed.push(confirmation) === 1)
      setTimeout(() => void this.removeConfirmed(), CONFIRMATION_DELAY_MS).unref();
  }

  /** A confirmation that is lost here only causes a resend. */
  async removeConfirmed(): Promise<void> {
    const batch = this.confirmed;
    this.confirmed = [];
    if (!batch.length) return;
    await query(
      this.pool,
      sql`DELETE FROM outbox WHERE (id, subscriber) IN (
            SELECT * FROM unnest(${batch.map(({ id }) => id)}::uuid[], ${batch.map(({ subscriber }) => subscriber)}::text[]))`,
    ).catch((err: unknown) => this.log.warn({ err }, 'could not record confirmations'));
  }

  /** If the replica that took it dies, another is asked. */
  private deliverByRequest(event: EventEnvelope, mayAskAgain = true): Promise<boolean> {
    return this.requester
      .send(event.subscriber, SUBJECTS.awaitedEvent(event.subscriber), event, AWAITED_DEADLINE_SECONDS)
      .then(
        (reply) => reply.status === 200,
        (error: unknown) => mayAskAgain && errorCode(error) === 'interrupted' && this.deliverByRequest(event, false),
      );
  }

  private async publish(event: EventEnvelope): Promise<boolean> {
    try {
      await this.requester.nats.jetstream().publish(SUBJECTS.events(event.subscriber), JSON.stringify(event));
      return true;
    } catch (err) {
      this.log.warn({ err, event: event.name, requestId: event.requestId }, `${this.service} will send an event again`);
      return false;
    }
  }
}
