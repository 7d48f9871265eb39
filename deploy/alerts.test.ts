// The monitoring test of services/host checks that the metrics which the alerts name are served.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promtoolPath } from '@parapet/testing';

const RULES = 'helm/parapet/files/alerts.yaml';
const read = (path) => readFileSync(join(__dirname, path), 'utf8');
const namesIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();
const alerts = namesIn(read(RULES), /- alert: (\w+)/g);

it.each([
  ['are valid', ['check', 'rules', RULES]],
  ['fire when they should, and only then', ['test', 'rules', 'alerts.test.yaml']],
])('the alerts %s', async (_, args) => {
  const { status, stdout, stderr } = spawnSync(await promtoolPath(), args, { cwd: __dirname, encoding: 'utf8' });
  expect([status, stdout + stderr]).toEqual([0, expect.stringContaining('SUCCESS')]);
});

it('each alert has a case in which it fires, and a row in the manual', () => {
  expect(alerts).toContain('ParapetPartDown');
  expect(namesIn(read('alerts.test.yaml'), /alertname="(\w+)"/g)).toEqual(alerts);
  expect(namesIn(read('../docs/operations.md'), /^\| `(Parapet[A-Z]\w+)`/gm)).toEqual(alerts);
});
