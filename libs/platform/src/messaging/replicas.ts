// NATS tells no one when a replica dies with requests in hand, so their callers would wait out the whole deadline, some
// of them holding locks. It does say at once that a subject has no listener, which a merely busy replica never causes.
import { randomUUID } from 'node:crypto';
import { ErrorCode, Events, type NatsConnection } from 'nats';
import { errorCode, Failure } from '../failures';
import { listen } from './connection';
import { SUBJECTS } from './envelopes';

const CHECK_EVERY_MS = 400;
/** The first round may come just ahead of a reply that is on its way. */
const ROUNDS_UNCLAIMED = 2;

interface Replica {
  id: string;
  service: string;
}

interface Waiting {
  service: string;
  requestId: string | undefined;
  sentAt: number;
  /** Whether a replica of its service has gone since it was sent. */
  mayBeLost: boolean;
  roundsUnclaimed: number;
  giveUp(failure: Failure): void;
}

const interrupted = (): Failure =>
  new Failure(504, 'interrupted', 'The server was interrupted. The change may or may not have been made.');

async function onStatus(nats: NatsConnection, reactions: Partial<Record<string, () => void>>): Promise<void> {
  for await (const { type } of nats.status()) reactions[type]?.();
}

/** A replica's side: it makes itself known, and tells whoever asks which requests it has in hand. */
export class RequestsInHand {
  private readonly envelopes = new Set<{ requestId?: string }>();

  /** It answers for as long as the connection is open. */
  constructor(nats: NatsConnection, service: string) {
    const self: Replica = { id: randomUUID(), service };
    const introduce = (): void => nats.publish(SUBJECTS.replicas, JSON.stringify(self));
    listen(nats, SUBJECTS.rollCall, introduce);
    listen(nats, SUBJECTS.requestsInHand(self.id), (question) =>
      question.respond(JSON.stringify([...this.envelopes].map(({ requestId }) => requestId))),
    );
    void onStatus(nats, { [Events.Reconnect]: introduce });
    introduce();
  }

  hold<Reply>(envelope: { requestId?: string }, answering: Promise<Reply>): Promise<Reply> {
    this.envelopes.add(envelope);
    return answering.finally(() => this.envelopes.delete(envelope));
  }
}

/** A caller's side: it gives a slow request up once a replica has gone, and none of the others has it. */
export class LostRequests {
  private readonly servicesOfReplicas = new Map<string, string>();
  private readonly waiting = new Set<Waiting>();
  private readonly checks = setInterval(() => this.check(), CHECK_EVERY_MS).unref();

  constructor(private readonly nats: NatsConnection) {
    const callTheRoll = (): void => nats.publish(SUBJECTS.rollCall);
    listen(nats, SUBJECTS.replicas, (message) => {
      const { id, service } = message.json<Replica>();
      this.servicesOfReplicas.set(id, service);
    });
    void onStatus(nats, {
      [Events.Reconnect]: callTheRoll,
      [Events.Disconnect]: () => this.waiting.forEach(({ giveUp }) => giveUp(interrupted())),
    });
    callTheRoll();
  }

  watch<Reply>(service: string, { requestId }: { requestId?: string }, reply: Promise<Reply>): Promise<Reply> {
    const waiting: Waiting = {
      service,
      requestId,
      sentAt: Date.now(),
      mayBeLost: false,
      roundsUnclaimed: 0,
      giveUp() {},
    };
    this.waiting.add(waiting);
    return new Promise<Reply>((resolve, reject) => {
      waiting.giveUp = reject;
      reply.then(resolve, reject);
    }).finally(() => this.waiting.delete(waiting));
  }

  close(): void {
    clearInterval(this.checks);
  }

  private check(): void {
    const slow = [...this.waiting].filter(({ sentAt }) => Date.now() - sentAt > CHECK_EVERY_MS);
    for (const service of new Set(slow.map((request) => request.service))) {
      void this.askAfter(
        service,
        slow.filter((request) => request.service === service),
      );
    }
  }

  private async askAfter(service: string, requests: Waiting[]): Promise<void> {
    const replicas = [...this.servicesOfReplicas].filter(([, name]) => name === service);
    const answers = await Promise.all(replicas.map(([id]) => this.requestsOf({ id, service })));
    for (const request of requests) {
      const isUnclaimed = answers.every((held) => held && !held.includes(request.requestId));
      request.roundsUnclaimed = request.mayBeLost && isUnclaimed ? request.roundsUnclaimed + 1 : 0;
      if (request.roundsUnclaimed >= ROUNDS_UNCLAIMED) request.giveUp(interrupted());
    }
  }

  /** Undefined when the replica is there but too busy to say. */
  private async requestsOf({ id, service }: Replica): Promise<(string | undefined)[] | undefined> {
    try {
      return (await this.nats.request(SUBJECTS.requestsInHand(id), '', { timeout: CHECK_EVERY_MS })).json();
    } catch (error) {
      if (errorCode(error) !== ErrorCode.NoResponders) return undefined;
      this.servicesOfReplicas.delete(id);
      for (const request of this.waiting) if (request.service === service) request.mayBeLost = true;
      return [];
    }
  }
}
