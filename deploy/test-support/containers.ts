// A container as a plain process: its own command and environment, as the image's user, who can write only to its
// volumes. It differs in its addresses alone: one on loopback for each container, and a folder for each mount.
import { chownSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { runInBackground } from '../../libs/testing/src/background';
import { folderOfNode, IMAGE } from './image';

export const AS_IMAGE_USER = { uid: IMAGE.user, gid: IMAGE.user };

interface Container {
  address: string;
  args: string[];
  env: Record<string, string>;
  /** Folders of this machine, by their path in the container. */
  mounts: Record<string, string>;
}

export class Machine {
  private readonly addresses = new Map<string, string>();
  private readonly started = new Map<ReturnType<typeof runInBackground>, string>();

  constructor(
    readonly folder: string,
    private readonly image: string,
  ) {}

  addressOf(host: string) {
    if (!this.addresses.has(host)) this.addresses.set(host, `127.77.0.${this.addresses.size + 1}`);
    return this.addresses.get(host);
  }

  volume(name: string) {
    const path = join(this.folder, 'volumes', name);
    mkdirSync(path, { recursive: true });
    chownSync(path, IMAGE.user, IMAGE.user);
    return path;
  }

  /** Puts this machine's addresses and folders in the place of a container's. */
  localize(text: string, mounts: Container['mounts'] = {}) {
    const mount = Object.keys(mounts).find((path) => text === path || text.startsWith(`${path}/`));
    if (mount) return mounts[mount] + text.slice(mount.length);
    return text.replace(/(?<=\/\/|@)[a-z][\w-]*(?=:\d)/g, (host) => this.addresses.get(host) ?? host);
  }

  start(name: string, ...command: Parameters<typeof runInBackground>) {
    const running = runInBackground(...command);
    this.started.set(running, name);
    return running;
  }

  async startContainer(name: string, { address, args, env, mounts }: Container) {
    const given = Object.entries<string>({ ...IMAGE.env, ...env });
    const [command, ...words] = [...IMAGE.entrypoint, ...args].map((word) => this.localize(word, mounts));
    return this.start(name, command, words, {
      ...AS_IMAGE_USER,
      cwd: join(this.image, 'app'),
      env: {
        ...Object.fromEntries(
          given.map(([key, value]) => [key, value === '0.0.0.0' ? address : this.localize(value, mounts)]),
        ),
        PATH: `${join(this.image, 'usr/local/bin')}:${await folderOfNode()}`,
        HOME: this.image,
        TMPDIR: mounts['/tmp'],
        TINI_SUBREAPER: '1',
      },
    });
  }

  /** Log lines at the level of an error, and anything that Node warns of. */
  complaints() {
    return [...this.started].flatMap(([running, name]) =>
      (running.output().match(/^.*("level":("error"|"fatal"|50|60)|^\(node:\d+\)).*$/gm) ?? []).map(
        (line) => `${name}: ${line}`,
      ),
    );
  }

  /** In the reverse of the order in which they started. */
  async stopAll() {
    for (const running of [...this.started.keys()].toReversed()) {
      // An interrupt, which tini passes on and which makes PostgreSQL hang up on its clients.
      const impatience = setTimeout(() => running.stop(), 10_000);
      await running.stop('SIGINT').finally(() => clearTimeout(impatience));
    }
  }
}
