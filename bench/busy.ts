// How reading a finding fares while a large import, or a large report, is being worked on.
import { addCustomer, addPentest, addProject } from '@parapet/testing';
import { withBusiness } from './support/business';
import { draftsOfOperator } from './support/editing';
import { load, requestOf, verdict } from './support/measure';
import { assessmentWith, timeReport } from './support/reports';
import { importScan, writeScan } from './support/scans';

const MOST_SLOWING = 2;

void withBusiness('full', async ({ instance, as: { operator } }) => {
  const [id] = await draftsOfOperator(instance, operator);
  const read = requestOf(operator, 'getFinding', { id });
  const pentest = await addPentest(operator, await addProject(operator, await addCustomer(operator)));
  const scan = await writeScan(instance, 30_000);
  const assessmentId = await assessmentWith(operator, 1000, false);
  await load(instance.origin, read, { duration: 10 });
  const idle = (await load(instance.origin, read, { duration: 4 })).median;
  console.log(`Idle: median ${idle.toFixed(1)} ms`);

  for (const [label, task] of Object.entries({
    'an import of 30,000 results': () => importScan(operator, pentest.id, scan),
    'a PDF of 1,000 findings': () => timeReport(operator, assessmentId, 'pdf'),
  })) {
    const { median, p95 } = await load(instance.origin, read, { until: task() });
    const slowing = median / idle;
    console.log(
      `During ${label}: median ${median.toFixed(1)} ms, 95% ${p95.toFixed(1)} ms; ` +
        `${slowing.toFixed(2)} times the idle one (target ${MOST_SLOWING}): ${verdict(slowing <= MOST_SLOWING)}`,
    );
  }
});
