// What Parapet's processes hold when idle, and each minute of a mixed load. Arguments: minutes, requests a second.
import { setTimeout as sleep } from 'node:timers/promises';
import { withBusiness } from './support/business';
import { autosaves, draftsOfOperator } from './support/editing';
import { listCases } from './support/list-cases';
import { load, ownMemory, requestOf, verdict } from './support/measure';

const MINUTES = Number(process.argv[2] ?? 10);
const REQUESTS_A_SECOND = Number(process.argv[3] ?? 0) || undefined;
const SETTLE_MS = 15_000;
const TARGET_MIB = 500;

void withBusiness('full', async (business) => {
  const { instance, as } = business;
  await sleep(SETTLE_MS);
  const idle = ownMemory(instance);
  console.log(`Idle: ${idle.total} MiB (${idle.parts}); target ${TARGET_MIB}: ${verdict(idle.total < TARGET_MIB)}`);

  const ids = await draftsOfOperator(instance, as.operator);
  const lists = (await listCases(business)).filter(({ role }) => role === 'customer');
  const save = autosaves(as.operator, ids);
  let turn = 0;
  /** Of ten requests, seven read a finding, two save one, and one is a customer's list. */
  const next = () => {
    const { role, route, input } = lists[Math.floor(++turn / 10) % lists.length];
    if (turn % 10 === 0) return requestOf(as[role], route, input);
    return turn % 10 < 3 ? save() : requestOf(as.operator, 'getFinding', { id: ids[turn % ids.length] });
  };
  for (let minute = 1; minute <= MINUTES; minute++) {
    const { rate } = await load(instance.origin, next, { duration: 60, overallRate: REQUESTS_A_SECOND });
    const { total, parts } = ownMemory(instance);
    console.log(`Minute ${minute}, at ${rate.toFixed(0)} requests a second: ${total} MiB (${parts})`);
  }
});
