// Tries the image, the Compose file and the chart as far as that goes without a container engine.
// npm run check:deploy -- [--image <folder>] [image] [compose] [chart]
import { chmodSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { startOutsideServers } from '@parapet/testing';
import { isRoot } from '../services/host/src/installation/folders';
import { Machine } from './test-support/containers';
import { buildImage, IMAGE } from './test-support/image';
import { checkChart } from './test-support/run-chart';
import { checkCompose } from './test-support/run-compose';

const STAGES = {
  image: async () => undefined,
  compose: checkCompose,
  async chart(machine: Machine, note: (line: string) => void) {
    const [servers, spare] = [await startOutsideServers(), await startOutsideServers()];
    await checkChart(machine, servers, spare, note).finally(async () => {
      await machine.stopAll();
      await Promise.all([servers.stop(), spare.stop()]);
    });
  },
};

async function check(): Promise<void> {
  const { values, positionals } = parseArgs({ options: { image: { type: 'string' } }, allowPositionals: true });
  const unknown = positionals.find((name) => !(name in STAGES));
  if (unknown) throw new Error(`There is no stage called ${unknown}; choose from ${Object.keys(STAGES).join(', ')}.`);
  if (!isRoot()) throw new Error("Run this as root, who can start processes as the image's user.");

  const began = Date.now();
  const noteFor = (stage: string) => (line: string) =>
    console.log(`${String(Math.round((Date.now() - began) / 1000)).padStart(4)} s  ${stage}: ${line}`);
  const folder = mkdtempSync(join(tmpdir(), 'parapet-deploy-'));
  chmodSync(folder, 0o711);
  try {
    const image = resolve(values.image ?? join(folder, 'image'));
    if (!existsSync(image)) {
      await buildImage(image);
      noteFor('image')(`built on Node ${IMAGE.nodeMajor}`);
    }
    for (const stage of positionals.length > 0 ? positionals : Object.keys(STAGES)) {
      const machine = new Machine(folder, image);
      await STAGES[stage](machine, noteFor(stage)).finally(() => machine.stopAll());
    }
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

check().then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(error);
    process.exit(1);
  },
);
