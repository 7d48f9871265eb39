import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';

const MAIN = join(__dirname, '../../../dist/services/host/src/main.js');

/** A run of the built `parapet` command. It stops by itself if the tests are killed. */
export class CommandRun {
  /** All that it has printed so far. */
  output = '';
  /** Its exit code, or null if a signal ended it. */
  readonly exited: Promise<number | null>;
  private readonly child: ChildProcess;
  private readonly reported: Promise<boolean>;

  constructor(args: string[], env: NodeJS.ProcessEnv) {
    // The developer's own settings must never point a test at real data, or at a real collector.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(PARAPET_(?!CACHE_DIR)|OTEL_|(DATABASE|NATS|REDIS)_URL$|NODE_ENV$)/.test(name),
    );
    this.child = fork(MAIN, args, { env: { ...Object.fromEntries(inherited), ...env }, execArgv: [], silent: true });
    for (const stream of [this.child.stdout, this.child.stderr]) stream?.on('data', (text) => (this.output += text));
    this.exited = new Promise((resolve) => this.child.once('close', resolve));
    this.reported = new Promise((resolve) =>
      this.child.once('message', ({ ready }: { ready: boolean }) => resolve(ready)),
    );
  }

  get pid(): number {
    return Number(this.child.pid);
  }

  /** Waits until `start`, `serve` or `work` is up. */
  async ready(): Promise<this> {
    if (await Promise.race([this.reported, this.exited.then(() => false)])) return this;
    await this.exited;
    throw new Error(`parapet did not start:\n${this.output}`);
  }

  stop(signal: NodeJS.Signals = 'SIGINT'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}
