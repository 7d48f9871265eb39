// A disk that can be filled without harm: memory, mounted where only one command and its children can see it.
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cacheDir } from '../services/host/src/installation/folders';

const DISK_BYTES = 200 * 1024 * 1024;
const LONGEST_RUN_MS = 240_000;
/** Anyone may mount inside a user namespace. A second one drops that root again, which PostgreSQL would refuse. */
const MOUNT_AND_RUN = `mount -t tmpfs -o size=${DISK_BYTES} tmpfs "$TMPDIR" && exec unshare --map-user=1 --map-group=1 "$@"`;

/** Runs a command whose temporary folder is the small disk. It needs Linux, with user namespaces allowed. */
export function runOnSmallDisk(...command: string[]): SpawnSyncReturns<string> {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-disk-'));
  try {
    return spawnSync('unshare', ['--map-root-user', '--mount', 'sh', '-c', MOUNT_AND_RUN, 'sh', ...command], {
      cwd: join(__dirname, '..'),
      env: { ...process.env, TMPDIR: folder, PARAPET_CACHE_DIR: cacheDir() },
      encoding: 'utf8',
      timeout: LONGEST_RUN_MS,
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const ballast = (): string => join(tmpdir(), 'ballast');

export function fillSmallDisk({ leaveBytes = 0 } = {}): void {
  const { blocks, bavail, bsize } = statfsSync(tmpdir());
  if (blocks * bsize !== DISK_BYTES) throw new Error(`${tmpdir()} is not the small disk, so it is not filled.`);
  try {
    appendFileSync(ballast(), Buffer.alloc(bavail * bsize - leaveBytes));
  } catch (error) {
    // Another process has just taken some of the room.
    if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
  }
}

export function makeRoom(): void {
  rmSync(ballast());
}
