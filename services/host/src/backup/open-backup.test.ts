import { mkdtempSync, readdirSync, rmSync, statSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FIXTURES } from '../upgrade/test-support/releases';
import { openBackup } from './open-backup';
import { alteredCopy, rewrite } from './test-support/installations';

const BACKUP = join(FIXTURES, '0.1.0/backup');
const USERS = 'database/identity/users.tsv';
const A_FILE = `files/${readdirSync(join(BACKUP, 'files'), { recursive: true, encoding: 'utf8' }).find((name) => name.length > 36)}`;
const scratch = mkdtempSync(join(tmpdir(), 'parapet-test-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const open = (alter, options = {}) => openBackup(alteredCopy(BACKUP, mkdtempSync(`${scratch}/`), alter, options));
const halve = (path) => truncateSync(path, Math.floor(statSync(path).size / 2));
const withoutLine = (name) => (path) =>
  rewrite(path('SHA256SUMS'), (sums) => sums.replace(new RegExp(`^.*${name}\n`, 'm'), ''));
const inManifest = (change) => (path) =>
  rewrite(path('manifest.json'), (text) => {
    const manifest = JSON.parse(text);
    change(manifest);
    return JSON.stringify(manifest);
  });

test('a whole backup opens, and another folder does not', async () => {
  expect((await open(() => undefined, { resealed: true })).secretKey).toContain('sample');
  await expect(openBackup(FIXTURES)).rejects.toThrow('is not a backup');
});

test.each([
  [`${USERS} has changed`, (path) => rewrite(path(USERS), (rows) => rows.replace('Sample', 'Simple'))],
  [`${A_FILE} has changed`, (path) => halve(path(A_FILE))],
  [`${A_FILE} is missing`, (path) => rmSync(path(A_FILE))],
  ['secret-key is missing', (path) => rmSync(path('secret-key'))],
  ['manifest.json has changed', (path) => halve(path('manifest.json'))],
  ['SHA256SUMS is missing', (path) => rmSync(path('SHA256SUMS'))],
  ['SHA256SUMS is cut short', withoutLine('manifest.json')],
  ['SHA256SUMS does not list all', withoutLine(A_FILE)],
  ['SHA256SUMS does not list all', withoutLine(USERS)],
  ['line 1 of SHA256SUMS', (path) => rewrite(path('SHA256SUMS'), (sums) => sums.replace('  ', '  files/../../'))],
])('a damaged backup is refused: %s', (fault, alter) =>
  expect(open(alter)).rejects.toThrow(`This backup is damaged or incomplete: ${fault}`),
);

test.each([
  ['release 999.0.0', (manifest) => (manifest.release = '999.0.0')],
  ['format 2', (manifest) => Object.assign(manifest, { format: 2, tables: 'elsewhere' })],
  ['migration Later', (manifest) => manifest.migrations.identity.push('Later')],
  ['billing has', (manifest) => (manifest.migrations.billing = ['First'])],
])('a backup from a newer release is refused: %s', (sign, change) =>
  expect(open(inManifest(change), { resealed: true })).rejects.toThrow(new RegExp(`from a newer release.*${sign}`)),
);
