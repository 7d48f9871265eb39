import { accessSync, constants, linkSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, say } from '../output';
import { endLeftover, identify, isRunning } from '../processes/identity';
import { Supervised, type ProcessSpec } from '../processes/supervised';
import { watchDisk } from './disk';
import { rotateLogs } from './logs';
import { readRunRecord, runRecordPath, type RunRecord, type Variables } from './run-record';
import { writePrivately } from './secrets';

const ROTATE_EVERY_MS = 60_000;

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    mkdirSync(join(folder, 'logs'), { recursive: true, mode: 0o700 });
    accessSync(join(folder, 'logs'), constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot write to ${folder} (${code}): set PARAPET_DATA_DIR to a folder of your own.`, {
      cause: error,
    });
  }
}

/** Creates the record only if there is none, so that of two starts at once, one wins. */
function createRecord(folder: string, record: RunRecord): boolean {
  const draft = `${runRecordPath(folder)}.${process.pid}`;
  writeFileSync(draft, JSON.stringify(record), { mode: 0o600 });
  try {
    linkSync(draft, runRecordPath(folder));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  } finally {
    rmSync(draft);
  }
}

/** The sole use of a data folder, and the processes started from it. */
export class Run {
  private readonly stages: Supervised[][] = [];
  private readonly rotation = setInterval(() => {
    rotateLogs(join(this.folder, 'logs')).catch((error) => say(`Could not rotate the logs: ${messageOf(error)}`));
  }, ROTATE_EVERY_MS).unref();
  private readonly diskWatch: NodeJS.Timeout;
  private closed = false;

  private constructor(
    readonly folder: string,
    private readonly record: RunRecord,
  ) {
    this.diskWatch = watchDisk(folder);
  }

  static async claim(folder: string): Promise<Run> {
    prepareFolder(folder);
    const record: RunRecord = { owner: identify(process.pid), processes: {}, variables: {} };
    while (!createRecord(folder, record)) {
      const earlier = readRunRecord(folder);
      if (earlier && isRunning(earlier.owner)) {
        throw new Error(
          `Parapet already runs from ${folder} (process ${earlier.owner.pid}): stop it, or set PARAPET_DATA_DIR to another folder.`,
        );
      }
      say('The last run did not stop cleanly; clearing up after it.');
      for (const leftover of Object.values(earlier?.processes ?? {}).toReversed()) await endLeftover(leftover);
      if (readRunRecord(folder)?.owner.pid === earlier?.owner.pid) rmSync(runRecordPath(folder), { force: true });
    }
    return new Run(folder, record);
  }

  logFile(name: string): string {
    return join(this.folder, 'logs', `${name}.log`);
  }

  /** Makes settings known to the other commands that use this folder. */
  publish(variables: Variables): void {
    Object.assign(this.record.variables, variables);
    this.save();
  }

  /** Starts processes side by side. They stop before those of an earlier call. */
  async start(specs: ProcessSpec[]): Promise<void> {
    if (this.closed) throw new Error('Parapet is stopping.');
    const stage = specs.map(
      (spec) =>
        new Supervised(spec, (pid) => {
          this.record.processes[spec.name] = identify(pid);
          try {
            this.save();
          } catch (error) {
            // On a full disk, the process has to be looked after all the same.
            say(`Could not record the process of ${spec.name}: ${messageOf(error)}`);
          }
        }),
    );
    this.stages.push(stage);
    await Promise.all(stage.map((child) => child.start()));
  }

  restartLastStage(): void {
    say('The code has changed; restarting the services…');
    for (const child of this.stages.at(-1) ?? []) child.restart();
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.rotation);
    clearInterval(this.diskWatch);
    for (const stage of this.stages.toReversed()) await Promise.all(stage.map((child) => child.stop()));
    rmSync(runRecordPath(this.folder), { force: true });
  }

  private save(): void {
    writePrivately(runRecordPath(this.folder), JSON.stringify(this.record));
  }
}
