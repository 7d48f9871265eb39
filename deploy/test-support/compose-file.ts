import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { composePath } from '../../libs/testing/src/programs';
import { execute } from '../../services/host/src/programs/execute';
import { blockWith, ROOT } from './manual';

/** Lays out a folder as a user would: the Compose files, and a .env written by the manual's commands. */
export async function prepareCompose(folder: string) {
  mkdirSync(folder, { recursive: true });
  for (const path of ['docker-compose.yml', 'deploy/compose'])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  await execute('sh', ['-ec', blockWith('>> .env')], { cwd: folder });
}

/** The file as Compose understands it. That needs no engine, and the address given here has none. */
export async function resolveCompose(folder: string) {
  const env = { HOME: folder, DOCKER_HOST: `unix://${folder}/no-engine.sock` };
  return JSON.parse(await execute(await composePath(), ['config', '--format', 'json'], { cwd: folder, env }));
}
