import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, say } from '../output';

export interface ProcessSpec {
  name: string;
  command: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
  user?: { uid: number; gid: number };
  /** Without one, the process writes to our own output. */
  logFile?: string;
  ipc?: boolean;
  /** Resolves when the process can be used. The signal fires if it ends first. */
  ready(child: ChildProcess, ended: AbortSignal): Promise<unknown>;
}

const DRAIN_MS = 30_000;
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 10_000;

/** A shell that stops the child once our end of its pipe closes, which happens even if we are killed outright. */
function tieToOurLife(child: ChildProcess): void {
  const watcher = spawn('/bin/sh', ['-c', `read -r _; kill -INT ${child.pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  child.once('exit', () => watcher.kill('SIGKILL'));
}

/** A child process that is started again whenever it dies. */
export class Supervised {
  private child?: ChildProcess;
  private exit: Promise<string> = Promise.resolve('not started');
  private stopping = false;

  constructor(
    private readonly spec: ProcessSpec,
    private readonly onSpawn: (pid: number) => void,
  ) {}

  /** A first start that fails is an error; later ones are retried. */
  async start(): Promise<void> {
    await this.spawnUntilReady();
    void this.keepAlive();
  }

  restart(): void {
    this.child?.kill('SIGINT');
  }

  /** SIGINT is a clean stop for all of them; on SIGTERM, PostgreSQL would wait for its clients. */
  async stop(signal: NodeJS.Signals = 'SIGINT'): Promise<void> {
    this.stopping = true;
    this.child?.kill(signal);
    const force = setTimeout(() => this.child?.kill('SIGKILL'), DRAIN_MS);
    await this.exit;
    clearTimeout(force);
  }

  private async spawnUntilReady(): Promise<void> {
    const { name, command, args, env, user, logFile, ipc } = this.spec;
    const output = logFile ? openSync(logFile, 'a') : 'inherit';
    // Detached, so that Ctrl-C reaches only us and the children stop in order.
    const child = spawn(command, args, {
      env,
      ...user,
      cwd: user ? '/' : undefined,
      detached: true,
      stdio: ['ignore', output, output, ipc ? 'ipc' : 'ignore'],
    });
    if (output !== 'inherit') closeSync(output);

    const ended = new AbortController();
    this.child = child;
    this.exit = new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(error.message));
      child.once('close', (code, signal) => resolve(signal ?? `exit code ${code}`));
    }).finally(() => ended.abort());
    if (child.pid) {
      tieToOurLife(child);
      this.onSpawn(child.pid);
    }

    await Promise.race([this.spec.ready(child, ended.signal), this.exit]);
    if (ended.signal.aborted) {
      throw new Error(`Could not start ${name} (${await this.exit}): see ${logFile ?? 'the lines above'}.`);
    }
  }

  private async keepAlive(): Promise<void> {
    for (let delay = FIRST_RETRY_MS; ;) {
      const cause = await this.exit;
      if (this.stopping) return;
      say(`${this.spec.name} ended (${cause}); starting it again.`);
      await sleep(delay);
      if (this.stopping) return;
      try {
        await this.spawnUntilReady();
        say(`${this.spec.name} is back.`);
        delay = FIRST_RETRY_MS;
      } catch (error) {
        if (!this.stopping) say(messageOf(error));
        delay = Math.min(delay * 2, LAST_RETRY_MS);
      }
    }
  }
}
