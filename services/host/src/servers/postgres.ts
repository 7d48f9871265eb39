import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { keptSecret } from '../installation/secrets';
import { beginningOf } from '../processes/identity';
import { poll } from '../processes/poll';
import { LOOPBACK } from '../processes/ports';
import type { LocalServer } from './local-server';
import { clusterFolder, clusterVersion, createCluster, letPostgresIn, POSTGRES_USER } from './postgres-cluster';

export const OLDEST_VERSION = 15;

/** Room for every service and worker with a full pool, twice over. */
const MAX_CONNECTIONS = 300;

function debianFolders(root: string): string[] {
  const parent = join(root, 'usr/lib/postgresql');
  const versions = existsSync(parent) ? readdirSync(parent) : [];
  return versions.sort((a, b) => Number(b) - Number(a)).map((version) => join(parent, version, 'bin'));
}

/** PostgreSQL's lock file, whose first line is its process id and whose eighth is its state. */
function readLock(path: string): { pid: number; state?: string } | undefined {
  try {
    const lines = readFileSync(path, 'utf8').split('\n');
    return { pid: Number(lines[0]), state: lines[7]?.trim() };
  } catch {
    return undefined;
  }
}

export const postgres: LocalServer = {
  variable: 'DATABASE_URL',

  recipe(dataFolder) {
    const needed = clusterVersion(dataFolder);
    const debianPackage = needed ? `postgresql-${needed}` : 'postgresql';
    return {
      title: needed ? `PostgreSQL ${needed}` : 'PostgreSQL',
      binaries: ['postgres'],
      debianFolders,
      install: [debianPackage],
      conda: needed ? `postgresql=${needed}` : 'postgresql',
      accepts(version) {
        const major = /\d+/.exec(version)?.[0];
        return needed ? major === needed : Number(major) >= OLDEST_VERSION;
      },
      remedy: `install it ("sudo apt-get install ${debianPackage}" or "brew install postgresql"), or set DATABASE_URL`,
    };
  },

  async prepare(program, run, port) {
    const password = keptSecret(run.folder, 'postgres-password');
    const durable = process.env.PARAPET_FSYNC !== 'off';
    await letPostgresIn(run.folder);
    if (!clusterVersion(run.folder)) await createCluster(program, run.folder, { password, durable });

    // PostgreSQL takes a killed predecessor that nothing has reaped, as in many containers, for a live one.
    const lockPath = join(clusterFolder(run.folder), 'postmaster.pid');
    const lock = readLock(lockPath);
    if (lock && !beginningOf(Math.abs(lock.pid))) rmSync(lockPath);

    const settings = {
      port,
      listen_addresses: LOOPBACK,
      unix_socket_directories: '',
      max_connections: MAX_CONNECTIONS,
      // Memory is taken only as it fills.
      shared_buffers: '512MB',
      timezone: 'UTC',
      fsync: durable ? 'on' : 'off',
    };
    const flags = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    const isReady = (pid?: number): boolean => {
      const current = readLock(lockPath);
      return current?.state === 'ready' && current.pid === pid;
    };
    return {
      url: `postgres://parapet:${password}@${LOOPBACK}:${port}/parapet`,
      process: {
        name: 'postgres',
        command: program.path,
        args: ['-D', clusterFolder(run.folder), ...flags],
        env: program.env,
        user: POSTGRES_USER,
        logFile: run.logFile('postgres'),
        ready: (child, ended) => poll(() => isReady(child.pid), ended),
      },
    };
  },
};
