import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as areas from '../../areas';

test('every slot that an area fills is on some screen', () => {
  const screens = readdirSync(join(__dirname, '../..'), { recursive: true, withFileTypes: true })
    .filter(({ name }) => name.endsWith('.tsx'))
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'));
  const rendered = screens.flatMap((source) => [...source.matchAll(/<Slot\s+name="(.*?)"/g)].map(([, name]) => name));
  const filled = Object.values(areas).flatMap(({ widgets = [] }) => widgets.map(({ slot }) => slot));
  expect(filled.length).toBeGreaterThan(0);
  expect(filled.filter((slot) => !rendered.includes(slot))).toEqual([]);
});
