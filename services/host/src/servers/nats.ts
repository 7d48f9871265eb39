import { join } from 'node:path';
import { newSecret, writePrivately } from '../installation/secrets';
import { poll } from '../processes/poll';
import { acceptsConnections, LOOPBACK } from '../processes/ports';
import type { LocalServer } from './local-server';

export const MAX_PAYLOAD_BYTES = 8 * 1024 * 1024;

export const nats: LocalServer = {
  variable: 'NATS_URL',

  recipe: () => ({
    title: 'NATS',
    binaries: ['nats-server'],
    debianFolders: (root) => [join(root, 'usr/sbin')],
    unpack: ['nats-server'],
    remedy: 'install it ("sudo apt-get install nats-server" or "brew install nats-server"), or set NATS_URL',
  }),

  async prepare(program, run, port) {
    const folder = join(run.folder, 'nats');
    const password = newSecret();
    // In a file, because anyone can read a command line.
    const config = join(folder, 'nats.conf');
    writePrivately(
      config,
      [
        `listen: "${LOOPBACK}:${port}"`,
        `max_payload: ${MAX_PAYLOAD_BYTES}`,
        `authorization { user: "parapet", password: "${password}", timeout: 30 }`,
      ].join('\n'),
    );
    return {
      url: `nats://parapet:${password}@${LOOPBACK}:${port}`,
      process: {
        name: 'nats',
        command: program.path,
        args: ['-c', config, '-js', '-sd', folder],
        env: program.env,
        logFile: run.logFile('nats'),
        ready: (_child, ended) => poll(() => acceptsConnections(port), ended),
      },
    };
  },
};
