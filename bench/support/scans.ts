import { createWriteStream, openAsBlob, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor, Instance } from '@parapet/testing';

const RULES = 1000;
const RESULTS_PER_HOST = 20;
const MIB = 1024 * 1024;

/** Text that compresses no better than prose does. */
function words(seed: number, length: number): string {
  let text = '';
  for (let state = seed + 1; text.length < length;) {
    state = (state * 48_271) % 2_147_483_647;
    text += `${(state % 4000).toString(36)}ion${state % 11 ? ' ' : '.\n'}`;
  }
  return text;
}

/** About 2 kB a result, as in a real scan. */
function* nessusFile(results: number): Iterable<string> {
  const rules = Array.from(
    { length: RULES },
    (_, rule) =>
      `severity="${rule % 5}" pluginID="${10_000 + rule}" pluginName="Rule ${rule}" pluginFamily="General">
<cve>CVE-2024-${10_000 + rule}</cve><cvss3_vector>CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:L/A:N</cvss3_vector>
<description>${words(rule, 600)}</description><fname>rule_${rule}.nasl</fname><plugin_type>remote</plugin_type>
<plugin_publication_date>2024/01/01</plugin_publication_date><risk_factor>High</risk_factor>
<see_also>https://example.test/${rule}</see_also><solution>${words(rule + 1, 120)}</solution><synopsis>${words(rule + 2, 80)}</synopsis>`,
  );
  const outputs = words(0, MIB);
  yield '<?xml version="1.0" ?>\n<NessusClientData_v2><Report name="Benchmark">\n';
  for (let host = 0; host < results / RESULTS_PER_HOST; host++) {
    const items = Array.from({ length: RESULTS_PER_HOST }, (_, offset) => {
      const number = host * RESULTS_PER_HOST + offset;
      const start = (number * 7919) % (MIB - 650);
      return `<ReportItem port="443" protocol="tcp" ${rules[number % RULES]}<plugin_output>${outputs.slice(start, start + 650)}</plugin_output></ReportItem>\n`;
    });
    yield `<ReportHost name="10.${host >> 16}.${(host >> 8) & 255}.${host & 255}">${items.join('')}</ReportHost>\n`;
  }
  yield '</Report></NessusClientData_v2>\n';
}

export interface Scan {
  path: string;
  results: number;
  sizeMiB: number;
}

export async function writeScan({ dataDir }: Instance, results: number): Promise<Scan> {
  const path = join(dataDir, 'scan.nessus');
  await pipeline(nessusFile(results), createWriteStream(path));
  return { path, results, sizeMiB: Math.round(statSync(path).size / MIB) };
}

/** From the upload until the import is done. It removes the file. */
export async function importScan(by: Actor, pentestId: string, { path, results }: Scan): Promise<void> {
  const body = new FormData();
  body.set('file', await openAsBlob(path), 'scan.nessus');
  const headers = { cookie: by.cookieHeader, 'x-requested-with': 'bench' };
  const reply = await fetch(`${by.origin}/api/ai/pentests/${pentestId}/imports`, { method: 'POST', headers, body });
  let { import: job } = await reply.json();
  while (job.status !== 'done') {
    if (job.status === 'failed') throw new Error(job.error);
    await sleep(50);
    job = (await by.call('getImport', { id: job.id })).import;
  }
  rmSync(path);
  if (job.results !== results) throw new Error(`Only ${job.results} of ${results} results were read.`);
}
