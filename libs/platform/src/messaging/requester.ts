import { CALLS, MAY_CALL } from '@parapet/contracts';
import type { CallName, CallRequest, CallResponse, FailureBody, ServiceName } from '@parapet/contracts';
import type { NatsConnection } from 'nats';
import { firstValueFrom, timeout, TimeoutError } from 'rxjs';
import { failToConnect, type Settings } from '../config';
import { errorCode, Failure, tooLarge, unavailable } from '../failures';
import type { FileStore } from '../files';
import { currentTraceparent, instruments, observed } from '../telemetry';
import { natsOptions } from './connection';
import { SUBJECTS, type CallEnvelope, type ReplyEnvelope } from './envelopes';
import { LostRequests } from './replicas';
import { SharedInboxClient } from './shared-inbox-client';

const DEADLINE_SECONDS = 30;

/** Asks services over NATS, always with a deadline. */
export class Requester {
  private readonly lostRequests: LostRequests;

  private constructor(
    private readonly client: SharedInboxClient,
    private readonly caller: ServiceName | 'gateway',
    private readonly files: FileStore,
  ) {
    this.lostRequests = new LostRequests(this.nats);
  }

  static async connect(settings: Settings, caller: ServiceName | 'gateway', files: FileStore): Promise<Requester> {
    const client = new SharedInboxClient(natsOptions(settings, caller));
    await client.open().catch(failToConnect('NATS_URL'));
    return new Requester(client, caller, files);
  }

  /** The same connection, for JetStream and plain subjects. */
  get nats(): NatsConnection {
    return this.client.unwrap<NatsConnection>();
  }

  send(service: string, subject: string, envelope: object, deadlineSeconds = DEADLINE_SECONDS): Promise<ReplyEnvelope> {
    if (!instruments.tracer) return this.exchange(service, subject, envelope, deadlineSeconds);
    return observed({ kind: 'send', part: this.caller, name: subject }, () =>
      this.exchange(service, subject, { ...envelope, traceparent: currentTraceparent() }, deadlineSeconds),
    );
  }

  private async exchange(
    service: string,
    subject: string,
    envelope: object,
    deadlineSeconds: number,
  ): Promise<ReplyEnvelope> {
    const replies = this.client.send<ReplyEnvelope>(subject, envelope).pipe(timeout(deadlineSeconds * 1000));
    const replying = firstValueFrom(replies).catch((error: unknown) => {
      if (errorCode(error) === 'MAX_PAYLOAD_EXCEEDED') throw tooLarge('This request is too large to pass on.');
      if (!(error instanceof TimeoutError)) throw unavailable(`The ${service} service`);
      throw new Failure(504, 'deadline_missed', 'The server took too long. The change may or may not have been made.');
    });
    const reply = await this.lostRequests.watch(service, envelope, replying);
    if (!reply.bodyKey) return reply;
    const body = await this.files.readWhole(reply.bodyKey);
    await this.files.remove(reply.bodyKey);
    return { ...reply, body: body.toString() };
  }

  /** The other service's refusal is thrown here as it was there. */
  async call<Name extends CallName>(
    name: Name,
    input: CallRequest<Name>,
    { requestId, principal }: Omit<CallEnvelope, 'input'>,
  ): Promise<CallResponse<Name>> {
    const { service, deadlineSeconds } = CALLS[name];
    if (!MAY_CALL[this.caller].includes(service)) throw new Error(`${this.caller} may not call ${service}.`);
    const reply = await this.send(
      service,
      SUBJECTS.call(service, name),
      { requestId, principal, input },
      deadlineSeconds,
    );
    if (reply.status === 200) return JSON.parse(reply.body) as CallResponse<Name>;
    const { code, message, fields } = JSON.parse(reply.body) as FailureBody;
    throw new Failure(reply.status, code, message, { fields });
  }

  close(): Promise<void> {
    this.lostRequests.close();
    return this.client.close();
  }
}
