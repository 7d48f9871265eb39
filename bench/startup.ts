// How long `parapet start` takes. Pass --split for a process per part.
import { startInstance } from '@parapet/testing';

async function timed<T>(label: string, task: () => Promise<T>): Promise<T> {
  const began = performance.now();
  const result = await task();
  console.log(`${label}: ${((performance.now() - began) / 1000).toFixed(1)} s`);
  return result;
}

async function main(): Promise<void> {
  const env = { PARAPET_FSYNC: undefined, PARAPET_SWEEP_SECONDS: undefined };
  const instance = await timed('First start', () => startInstance({ env, split: process.argv.includes('--split') }));
  try {
    await timed('Stop', () => instance.halt());
    await timed('Second start', () => instance.start());
  } finally {
    await instance.stop();
  }
}

void main();
