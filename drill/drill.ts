import type { RouteName } from '@parapet/contracts';
import { eventually, startSmtpServer, startStandIn } from '@parapet/testing';
import { lostWrites, undelivered, UNDISTURBED, unevenAudit, unevenRows, unfinishedWork, type Received } from './checks';
import { Cluster, type Part } from './cluster';
import { seededRandom, type Fault } from './faults';
import { setUpFirm } from './firm';
import { Journey } from './journey';
import { Ledger } from './ledger';
import { Pace } from './pace';
import { Traffic } from './traffic';

/** Staggered, so that journeys stand at different steps. */
const NEW_JOURNEY_EVERY_MS = 3000;
const MOST_JOURNEYS_AT_ONCE = 6;
const SETTLE_WITHIN_MS = 90_000;

export interface Recovery {
  kind: string;
  faults: number;
  /** From the harm until every process is back, and every request that met it has succeeded. */
  ms: number;
  attempts: number;
  failures: number;
}

export interface Verdict {
  problems: string[];
  journeys: number;
  writes: number;
  rows: number;
  received: Received;
}

/** A cluster, journeys that run through it in a loop, and the faults that it has met. */
export class Drill {
  readonly cluster: Cluster;
  readonly traffic: Traffic;
  readonly ledger = new Ledger();
  readonly recoveries: Recovery[] = [];
  private readonly pace: Pace;
  private readonly random: () => number;
  private readonly underWay = new Set<Promise<void>>();
  private smtp?: Awaited<ReturnType<typeof startSmtpServer>>;
  private webhooks?: Awaited<ReturnType<typeof startStandIn>>;
  private arrivals?: NodeJS.Timeout;

  constructor(parts: Part[], seed: number) {
    this.cluster = new Cluster(parts);
    this.traffic = new Traffic(this.cluster);
    this.random = seededRandom(seed);
    // A series of its own, because how often it draws depends on the clock.
    this.pace = new Pace(seededRandom(~seed));
  }

  /** The routes through which a journey changes something. */
  get routes(): RouteName[] {
    const writes = this.ledger.writes.filter(({ journey, actorId }) => journey === UNDISTURBED && actorId);
    return writes.map(({ action }) => action as RouteName);
  }

  get problems(): string[] {
    return [...this.cluster.problems, ...this.traffic.problems, ...this.ledger.problems];
  }

  async start(environment: NodeJS.ProcessEnv = {}): Promise<void> {
    const { cluster, traffic, pace, ledger } = this;
    this.smtp = await startSmtpServer();
    this.webhooks = await startStandIn();
    await cluster.start({ PARAPET_SMTP_URL: this.smtp.url, ...environment });
    const surroundings = { traffic, pace, ledger, mails: this.smtp.mails, webhookUrl: this.webhooks.origin };
    const firm = await setUpFirm(surroundings, cluster.admin);
    await new Journey(surroundings, firm, UNDISTURBED).run();

    let begun = UNDISTURBED;
    const begin = (): void => {
      if (this.underWay.size >= MOST_JOURNEYS_AT_ONCE) return;
      const number = ++begun;
      const journey: Promise<void> = new Journey(surroundings, firm, number)
        .run()
        .catch((error: Error) => void ledger.problems.push(`Journey ${number} broke off. ${error.message}`))
        .finally(() => this.underWay.delete(journey));
      this.underWay.add(journey);
    };
    pace.start();
    begin();
    this.arrivals = setInterval(begin, NEW_JOURNEY_EVERY_MS);
  }

  /** Injects faults together, and waits until Parapet has recovered from them. */
  async inject(wave: Fault[]): Promise<Omit<Recovery, 'kind' | 'faults'>> {
    const { cluster, traffic, pace, random } = this;
    const [attempts, failures] = [traffic.attempts, traffic.failures.length];
    let struckAt = Infinity;
    const strike = (): void => void (struckAt = Math.min(struckAt, performance.now()));
    await Promise.all(wave.map(({ inject }) => inject({ cluster, traffic, pace, random, strike })));
    await cluster.bringUp();
    await traffic.caughtUp();
    const recovery = {
      ms: performance.now() - struckAt,
      attempts: traffic.attempts - attempts,
      failures: traffic.failures.length - failures,
    };
    this.recoveries.push({ ...recovery, kind: wave[0]?.kind ?? '', faults: wave.length });
    return recovery;
  }

  /** Lets the journeys end, and the work that they left. Nothing is hurried: leases run out in their own time. */
  async settle(): Promise<void> {
    clearInterval(this.arrivals);
    this.pace.stop();
    await Promise.all(this.underWay);
    // Whatever is still there at the end is for the checks to name.
    const isQuiet = async (): Promise<boolean> => (await unfinishedWork(this.cluster)).length === 0;
    await eventually(isQuiet, { timeout: SETTLE_WITHIN_MS }).catch(() => undefined);
  }

  async check(): Promise<Verdict> {
    const { cluster, ledger } = this;
    const unfinished = await unfinishedWork(cluster);
    const received = {
      mails: this.smtp?.mails.map(({ messageId = '' }) => messageId.replace(/^<|@.*$/g, '')) ?? [],
      webhooks: this.webhooks?.requests.map(({ headers }) => String(headers['webhook-id'])) ?? [],
    };
    const { rows, problems: uneven } = await unevenRows(cluster, ledger);
    const found = [
      ...unfinished,
      ...uneven,
      ...(await unevenAudit(cluster, ledger)),
      ...(await undelivered(cluster, received)),
      ...(await lostWrites(ledger)),
    ];
    const problems = [...this.problems, ...found];
    return { problems, journeys: ledger.finished.size, writes: ledger.writes.length, rows, received };
  }

  async stop(options?: { keepFolder: boolean }): Promise<void> {
    clearInterval(this.arrivals);
    this.traffic.ended.abort();
    this.pace.stop();
    await this.cluster.stop(options);
    this.webhooks?.stop();
    await this.smtp?.stop();
  }
}
