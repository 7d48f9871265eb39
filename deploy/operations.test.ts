import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { settingsSchema } from '@parapet/platform/config';
import { parse } from 'yaml';
import { MANUAL, ROOT } from './test-support/manual';

/** The rows of a section's table: the names in the first cell, and the second cell. */
function tableUnder(heading) {
  const section = MANUAL.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/^\| (`.*?) +\| (.*?) +\|/gm)].flatMap(([, names, second]) =>
    names.split(', ').map((name) => [name.replaceAll('`', ''), second]),
  );
}

test('the manual lists every setting once, with its default, and no other', () => {
  const documented = tableUnder('Settings').map(([name, shown]) => `${name}=${/^`([^`]*)`$/.exec(shown)?.[1] ?? ''}`);
  const declared = Object.entries(settingsSchema.shape).map(
    ([name, schema]) => `${name}=${schema.safeParse(undefined).data ?? ''}`,
  );
  expect(documented.sort()).toEqual(declared.sort());
});

test('the manual says what to do about every alert, and about no other', () => {
  const { groups } = parse(readFileSync(join(ROOT, 'deploy/helm/parapet/files/alerts.yaml'), 'utf8'));
  const alerts = groups.flatMap(({ rules }) => rules.map(({ alert }) => alert));
  expect(
    tableUnder('Alerts')
      .map(([name]) => name)
      .sort(),
  ).toEqual(alerts.sort());
});
