// Jest's global set-up loads this file without the @parapet aliases, so it imports by relative path alone.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { readRunRecord } from '../../../services/host/src/installation/run-record';
import { readSecret } from '../../../services/host/src/installation/secrets';
import { freePort } from '../../../services/host/src/processes/ports';
import { CommandRun } from './command';
import { eventually } from './eventually';

export const SHARED_INSTANCE_VARIABLE = 'PARAPET_TEST_INSTANCE';

/** An undefined value removes a default. */
type Environment = Record<string, string | undefined>;

const ENVIRONMENT_FILE = 'test-environment.json';

const TEST_ENVIRONMENT: Environment = {
  PARAPET_ADMIN_EMAIL: 'admin@example.test',
  PARAPET_ADMIN_PASSWORD: 'tests use this long phrase',
  PARAPET_BREACH_URL: 'off',
  PARAPET_RATE_LIMIT: '0',
  PARAPET_SWEEP_SECONDS: '1',
  PARAPET_OUTBOUND_ALLOW: '127.0.0.0/8',
  PARAPET_FSYNC: 'off',
};

/** A real `parapet start`, seen from outside. */
export class Instance {
  readonly origin: string;
  readonly admin: { email: string; password: string };
  readonly logFile: string;
  readonly mailDir: string;
  protected readonly given: Environment;

  constructor(readonly dataDir: string) {
    this.given = JSON.parse(readFileSync(join(dataDir, ENVIRONMENT_FILE), 'utf8'));
    this.origin = `http://127.0.0.1:${this.given.PARAPET_PORT}`;
    this.admin = { email: this.given.PARAPET_ADMIN_EMAIL ?? '', password: this.given.PARAPET_ADMIN_PASSWORD ?? '' };
    this.logFile = join(dataDir, 'logs/parapet.log');
    this.mailDir = join(dataDir, 'mail');
  }

  /** Its whole environment, with DATABASE_URL, NATS_URL, REDIS_URL and PARAPET_SECRET_KEY; fit for `loadSettings`. */
  get env(): Environment {
    const PARAPET_SECRET_KEY = readSecret(this.dataDir, 'secret-key');
    return { PARAPET_SECRET_KEY, ...readRunRecord(this.dataDir)?.variables, ...this.given };
  }

  /** The services' log so far, as JSON lines. */
  log(): string {
    return existsSync(this.logFile) ? readFileSync(this.logFile, 'utf8') : '';
  }

  /** For looking at rows, or ageing them. */
  async sql<Row = Record<string, unknown>>(text: string, params: unknown[] = []): Promise<Row[]> {
    const { Client } = await import('pg');
    const client = new Client({ connectionString: this.env.DATABASE_URL });
    await client.connect();
    try {
      return (await client.query(text, params)).rows;
    } finally {
      await client.end();
    }
  }

  /** Runs a `parapet` command against this instance, to its end. */
  async run(args: string[], env: Environment = {}): Promise<{ code: number | null; output: string }> {
    const command = new CommandRun(args, { ...this.given, ...env });
    return { code: await command.exited, output: command.output };
  }

  async untilReady(): Promise<void> {
    await eventually(async () => (await fetch(`${this.origin}/readyz`)).ok, { timeout: 55_000 });
  }
}

/** An instance that one test file owns, and may harm. */
export class OwnInstance extends Instance {
  private launcher?: CommandRun;
  private readonly replicas: CommandRun[] = [];

  constructor(
    dataDir: string,
    private readonly args: string[],
  ) {
    super(dataDir);
  }

  /** What `parapet start` has printed, such as the set-up link. */
  get output(): string {
    return this.launcher?.output ?? '';
  }

  /** Starts it, or starts it again on the same data after `halt`. */
  async start(): Promise<void> {
    this.launcher = new CommandRun(['start', ...this.args], this.given);
    await this.launcher.ready().catch((error: Error) => {
      throw new Error(`${error.message}\n${this.log().slice(-4000)}`);
    });
  }

  /** By name: launcher, postgres, nats, redis, and services and worker or, when split, gateway, identity, identity-worker… */
  pids(): Record<string, number> {
    const record = readRunRecord(this.dataDir);
    const processes = record ? { launcher: record.owner, ...record.processes } : {};
    return Object.fromEntries(Object.entries(processes).map(([name, { pid }]) => [name, pid]));
  }

  /** Signals one process. The launcher replaces one that dies; SIGSTOP keeps it away until SIGCONT. */
  kill(name: string, signal: NodeJS.Signals = 'SIGKILL'): void {
    const pid = this.pids()[name];
    if (!pid) throw new Error(`No process is called ${name}; there are ${Object.keys(this.pids()).join(', ')}.`);
    process.kill(pid, signal);
  }

  /** Kills one process, and waits until its replacement answers. */
  async restart(name: string, signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const before = this.pids()[name];
    this.kill(name, signal);
    await eventually(() => this.pids()[name] !== before);
    await this.untilReady();
  }

  /** One more copy of a part, such as `['work', 'ai-findings']`. It has ports of its own. */
  async startReplica(
    args: string[],
    env: Environment = {},
  ): Promise<CommandRun & { origin: string; chatOrigin: string }> {
    const ports = { PARAPET_PORT: String(await freePort()), PARAPET_CHAT_PORT: String(await freePort()) };
    const all = { PARAPET_PUBLIC_URL: this.origin, ...this.given, ...ports, ...env };
    const replica = new CommandRun(args, all);
    this.replicas.push(replica);
    return Object.assign(await replica.ready(), {
      origin: `http://127.0.0.1:${all.PARAPET_PORT}`,
      chatOrigin: `http://127.0.0.1:${all.PARAPET_CHAT_PORT}`,
    });
  }

  /** Stops it and keeps its data. Gives the launcher's exit code. */
  async halt(signal?: NodeJS.Signals): Promise<number | null | undefined> {
    await Promise.all(this.replicas.splice(0).map((replica) => replica.stop()));
    return this.launcher?.stop(signal);
  }

  /** Stops it and removes its data, unless PARAPET_TEST_KEEP is set. */
  async stop(): Promise<void> {
    await this.halt();
    if (process.env.PARAPET_TEST_KEEP) process.stderr.write(`The instance's data and logs are in ${this.dataDir}\n`);
    else rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}

export interface InstanceOptions {
  env?: Environment;
  split?: boolean;
  /** More arguments for `parapet start`. */
  args?: string[];
  /** A folder to use instead of a new one, with any data that it holds. */
  dataDir?: string;
}

/** Starts an instance in a temporary folder. That takes seconds: prefer `sharedInstance`. */
export async function startInstance(options: InstanceOptions = {}): Promise<OwnInstance> {
  const { env, split, args = [], dataDir = mkdtempSync(join(tmpdir(), 'parapet-test-')) } = options;
  const given = { ...TEST_ENVIRONMENT, PARAPET_PORT: String(await freePort()), ...env, PARAPET_DATA_DIR: dataDir };
  writeFileSync(join(dataDir, ENVIRONMENT_FILE), JSON.stringify(given), { mode: 0o600 });
  const instance = new OwnInstance(dataDir, split ? ['--split', ...args] : args);
  await instance.start().catch(async (error: unknown) => {
    await (options.dataDir ? instance.halt() : instance.stop());
    throw error;
  });
  return instance;
}

/** The instance that this file shares with those before and after it. Make your own companies in it. */
export function sharedInstance(): Instance {
  const dataDir = process.env[SHARED_INSTANCE_VARIABLE]?.split(delimiter)[Number(process.env.JEST_WORKER_ID ?? 1) - 1];
  if (!dataDir) throw new Error('Only *.api.test.ts and *.browser.test.ts files have a shared instance.');
  return new Instance(dataDir);
}
