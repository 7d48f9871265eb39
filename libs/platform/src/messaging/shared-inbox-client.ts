// Core has to load first. Reached through microservices, it meets a half-loaded socket module and serves no sockets.
import '@nestjs/core';
import { ClientNats, type ReadPacket, type WritePacket } from '@nestjs/microservices';
import { createInbox, type NatsConnection } from 'nats';

type ReplyHandler = ReturnType<ClientNats['createSubscriptionHandler']>;

/** Nest's NATS client, with one subscription for all replies instead of one that is made and ended for each request. */
export class SharedInboxClient extends ClientNats {
  private readonly inbox = createInbox();
  private readonly waiting = new Map<string, ReplyHandler>();

  async open(): Promise<void> {
    await this.connect();
    this.unwrap<NatsConnection>().subscribe(`${this.inbox}.*`, {
      callback: (error, message) => void (error || this.waiting.get(message.subject)?.(undefined, message)),
    });
  }

  protected override publish(request: ReadPacket, callback: (reply: WritePacket) => void): () => void {
    const packet = this.assignPacketId(request);
    const reply = `${this.inbox}.${packet.id}`;
    this.waiting.set(reply, this.createSubscriptionHandler(packet, callback));
    try {
      const { data } = this.serializer.serialize(packet) as { data: Uint8Array };
      this.unwrap<NatsConnection>().publish(this.normalizePattern(packet.pattern), data, { reply });
    } catch (err) {
      callback({ err });
    }
    return () => void this.waiting.delete(reply);
  }
}
