// Nessus imports into the full database: 10,000 results and 100,000, or with --huge a file of almost 1 GiB.
import { addCustomer, addPentest, addProject } from '@parapet/testing';
import { withBusiness } from './support/business';
import { memoryMiB, milliseconds } from './support/measure';
import { importScan, writeScan } from './support/scans';

const SIZES = process.argv.includes('--huge') ? [535_000] : [10_000, 10_000, 100_000];

void withBusiness('full', async ({ instance, as: { operator } }) => {
  const customer = await addCustomer(operator);
  for (const results of SIZES) {
    const pentest = await addPentest(operator, await addProject(operator, customer));
    const scan = await writeScan(instance, results);
    const seconds = (await milliseconds(() => importScan(operator, pentest.id, scan))) / 1000;
    const peak = memoryMiB(instance.pids().worker, 'VmHWM');
    const target = results === 10_000 ? ' (target 3 s)' : '';
    console.log(
      `${results} results, ${scan.sizeMiB} MiB: ${seconds.toFixed(2)} s${target}; the worker's peak is ${peak} MiB`,
    );
  }
});
