import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

function versionAbove(folder: string): string {
  const path = join(folder, 'package.json');
  if (existsSync(path)) return (JSON.parse(readFileSync(path, 'utf8')) as { version: string }).version;
  if (dirname(folder) === folder) throw new Error('Parapet is installed without its package.json.');
  return versionAbove(dirname(folder));
}

/** The version of the code that is running. */
export const RELEASE = versionAbove(__dirname);

/** A suffix such as `-rc.1` does not count. */
export function compareReleases(one: string, other: string): number {
  const numbers = (release: string): string => release.replace(/[-+].*/, '');
  return numbers(one).localeCompare(numbers(other), 'en', { numeric: true });
}
