import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(__dirname, '../..');
export const MANUAL = readFileSync(join(ROOT, 'docs/operations.md'), 'utf8');

/** The manual's first code block that holds these words, so that what is tested is what it shows. */
export function blockWith(words: string): string {
  const block = [...MANUAL.matchAll(/^```\w+\n(.*?)^```/gms)].find(([, code]) => code.includes(words));
  if (!block) throw new Error(`No code block in docs/operations.md holds "${words}".`);
  return block[1];
}
