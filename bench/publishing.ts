// Publishing a pentest, and the delta of the next one, at three sizes on the full database. Then a finding with 50,000 assets.
import { addCustomer, addFinding, addPentest, addProject, eventually, type Actor } from '@parapet/testing';
import { withBusiness } from './support/business';
import { milliseconds } from './support/measure';

const SIZES = [1000, 5000, 10_000];
const ASSETS = 50_000;
const NAMES_A_REQUEST = 10_000;
const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'];

async function timed(by: Actor, route: string, input: object): Promise<string> {
  return `${Math.round(await milliseconds(() => by.call(route, input)))} ms`;
}

async function importedPentest(admin: Actor, project: { id: string }, first: number, count: number): Promise<string> {
  const rows = Array.from({ length: count }, (_, position) => {
    const n = first + position;
    const description = Array.from({ length: 150 }, (__, word) => ((n * 7919 + word * 104_729) % 99_991).toString(36));
    return `Weakness ${n},${SEVERITIES[n % SEVERITIES.length]},${description.join(' ')},host-${n % 500}`;
  });
  const sheet = ['Title,Severity,Description,Host', ...rows].join('\n');
  const pentest = await addPentest(admin, project);
  const { id } = (await admin.upload('startImport', { id: pentest.id }, 'findings.csv', sheet)).import;
  await eventually(async () => (await admin.call('getImport', { id })).import.status === 'done', { timeout: 120_000 });
  return pentest.id;
}

/** The second pentest finds four fifths of the first one's weaknesses again. */
async function manyFindings(admin: Actor, project: { id: string }, count: number): Promise<void> {
  const first = await timed(admin, 'publishPentest', { id: await importedPentest(admin, project, 0, count) });
  const id = await importedPentest(admin, project, count / 5, count);
  const delta = await timed(admin, 'getPentestDelta', { id });
  const second = await timed(admin, 'publishPentest', { id });
  const target = count === 5000 ? ' (target 2 s each)' : '';
  console.log(
    `${count} findings: publish ${first}; the next pentest's delta ${delta}, and publishing it ${second}${target}`,
  );
}

async function manyAssets(admin: Actor, project: { id: string }): Promise<void> {
  const { id: findingId } = await addFinding(admin, (await addPentest(admin, project)).id);
  for (let start = 0; start < ASSETS; start += NAMES_A_REQUEST) {
    const names = Array.from({ length: NAMES_A_REQUEST }, (_, n) => `host-${start + n}.example.test`);
    await admin.call('linkFindingAssets', { findingId, names });
  }
  const opening = await timed(admin, 'getFinding', { id: findingId });
  const page = await timed(admin, 'listFindingAssets', { findingId });
  console.log(`A finding with ${ASSETS} assets, just linked: open it ${opening}; a page of them ${page}`);
}

void withBusiness('full', async ({ as: { operator } }) => {
  const customer = await addCustomer(operator);
  for (const count of SIZES) await manyFindings(operator, await addProject(operator, customer), count);
  await manyAssets(operator, await addProject(operator, customer));
});
