// Every list, search, dashboard and statistic, at full size and at a tenth of it. An argument picks cases by pattern.
import { withBusiness, type Business } from './support/business';
import { listCases } from './support/list-cases';
import { CONNECTIONS, load, requestOf } from './support/measure';

const TARGET_MS = 100;
const MOST_GROWTH = 2;
const WARM_UP = { duration: 10 };
const REQUESTS_ALONE = 10;
const REQUESTS_TOGETHER = 2 * CONNECTIONS;

interface Timing {
  median: number;
  alone: number;
  together: number;
}

async function timings(business: Business, isLoaded: boolean): Promise<Map<string, Timing>> {
  const { origin } = business.instance;
  const chosen = new RegExp(process.argv[2] ?? '');
  const cases = (await listCases(business)).map(({ role, route, input, label }) => ({
    label,
    request: requestOf(business.as[role], route, input),
  }));
  const quick = cases.filter(({ label }) => label.startsWith('customer'));
  let turn = 0;
  await load(origin, () => quick[turn++ % quick.length].request, WARM_UP);
  const results = new Map<string, Timing>();
  for (const { label, request } of cases.filter((one) => chosen.test(one.label))) {
    const first = await load(origin, request, { connections: 1, amount: 2 });
    const amount = first.median > 3 * TARGET_MS ? 2 : REQUESTS_ALONE;
    const { median, p95 } = await load(origin, request, { connections: 1, amount });
    // What is too slow alone is too slow together.
    const together =
      isLoaded && median <= TARGET_MS ? (await load(origin, request, { amount: REQUESTS_TOGETHER })).p95 : NaN;
    results.set(label, { median, alone: p95, together });
  }
  return results;
}

async function main(): Promise<void> {
  const tenth = await withBusiness('tenth', (business) => timings(business, false));
  const full = await withBusiness('full', (business) => timings(business, true));
  const rows = [...full].map(([label, timing]) => {
    const atTenth = tenth.get(label)?.median ?? NaN;
    return { label, ...timing, atTenth, growth: timing.median / atTenth };
  });
  console.log(
    `In ms: the median at a tenth and at full size, their ratio, and 95% on 1 and on ${CONNECTIONS} connections.`,
  );
  for (const { label, atTenth, median, growth, alone, together } of rows) {
    const figures = [atTenth, median, growth, alone, together].map((figure) =>
      (figure ? figure.toFixed(1) : '-').padStart(7),
    );
    console.log(`${figures.join('')}  ${label}`);
  }
  const tell = (what: string, isMet: (row: (typeof rows)[number]) => boolean): void =>
    console.log(`${what}: ${rows.filter(isMet).length} of ${rows.length}`);
  tell(`95% within ${TARGET_MS} ms on 1 connection`, ({ alone }) => alone <= TARGET_MS);
  tell(`95% within ${TARGET_MS} ms on ${CONNECTIONS} connections`, ({ together }) => together <= TARGET_MS);
  tell(`At most ${MOST_GROWTH} times as long on 10 times the data`, ({ growth }) => growth <= MOST_GROWTH);
}

void main();
