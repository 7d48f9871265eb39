import { ServerNats } from '@nestjs/microservices';
import type { Msg, NatsConnection, Subscription } from 'nats';

const LONGEST_DRAIN_MS = 2000;

/** Nest's NATS server, closing as soon as the requests in hand are answered instead of after a fixed wait. */
export class DrainingServer extends ServerNats {
  private readonly inHand = new Set<Promise<unknown>>();

  override handleMessage(channel: string, message: Msg): Promise<unknown> {
    const handling: Promise<unknown> = super
      .handleMessage(channel, message)
      .finally(() => this.inHand.delete(handling));
    this.inHand.add(handling);
    return handling;
  }

  /** Every pattern is a plain subject. Nest would try each as JSON first, and pay for an exception. */
  protected override getRouteFromPattern(pattern: string): string {
    return pattern;
  }

  override async close(): Promise<void> {
    // A drain waits for NATS to answer, which it cannot while it is down.
    const briefly = (step: Promise<unknown>): Promise<unknown> =>
      Promise.race([
        step.catch(() => undefined),
        new Promise((resolve) => setTimeout(resolve, LONGEST_DRAIN_MS).unref()),
      ]);
    const subscriptions = Reflect.get(this, 'subscriptions') as Subscription[];
    await briefly(Promise.all(subscriptions.splice(0).map((subscription) => subscription.drain())));
    await Promise.allSettled(this.inHand);
    // Nest publishes a reply a tick after its handler has returned.
    await new Promise(setImmediate);
    const nats = Reflect.get(this, 'natsClient') as NatsConnection | null;
    if (nats) await briefly(nats.flush());
    await super.close();
  }
}
