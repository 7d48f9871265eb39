import { setTimeout as sleep } from 'node:timers/promises';
import { addAccount, addStartedAssessment, eventually, type Actor } from '@parapet/testing';
import { stringify } from 'csv-stringify/sync';
import sharp from 'sharp';

const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'];
const POLL_MS = 40;

const writeUp = (number: number): object => ({
  title: `Injection in endpoint ${number}`,
  host: 'shop.example.com',
  severity: SEVERITIES[number % SEVERITIES.length],
  description: `Endpoint ${number} places the \`q\` parameter into a statement as it is. ${'A quote ends the string. '.repeat(10)}`,
  impact: `An attacker can read **every table** behind endpoint ${number}. ${'That includes customer records. '.repeat(4)}`,
  reproduction: `1. Send this request.\n2. Read the reply.\n\n\`\`\`http\nGET /v1/items/${number}?q=x'-- HTTP/1.1\nHost: shop.example.com\n\`\`\``,
  remediation: `Pass the text to query ${number} as a parameter.`,
  references: `- https://example.com/advice/${number}`,
});

/** Flat areas and fine detail, as on a screen, and different for each finding. */
function screenshot(number: number): Promise<Buffer> {
  const [width, height] = [1280, 720];
  const pixels = Buffer.alloc(width * height * 3, 245);
  let random = number + 1;
  for (let at = 0; at < width * height; at++) {
    random = (random * 48_271) % 2_147_483_647;
    if (at % width < 700 && Math.floor(at / width) % 24 < 10 && random % 4 === 0) pixels.fill(30, at * 3, at * 3 + 3);
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } })
    .png()
    .toBuffer();
}

export async function assessmentWith(admin: Actor, count: number, screenshots: boolean): Promise<string> {
  const { id, pentestId } = await addStartedAssessment(admin, (await addAccount(admin)).project);
  const sheet = stringify(
    Array.from({ length: count }, (_, number) => writeUp(number)),
    { header: true },
  );
  const started = (await admin.upload('startImport', { id: pentestId }, 'findings.csv', sheet)).import;
  await eventually(async () => (await admin.call('getImport', { id: started.id })).import.findingsCreated === count);
  if (!screenshots) return id;
  const { findings } = await admin.call('listFindings', { pentestId, limit: count });
  for (const [number, finding] of findings.entries()) {
    await admin.upload('uploadFindingFile', { id: finding.id }, 'screen.png', await screenshot(number));
  }
  return id;
}

/** From asking for a report to holding its file, in seconds. */
export async function timeReport(admin: Actor, id: string, format: string): Promise<number> {
  const began = performance.now();
  let { report } = await admin.call('createReport', { id, format });
  while (report.status !== 'ready') {
    if (report.status === 'failed') throw new Error(report.error);
    await sleep(POLL_MS);
    report = (await admin.call('listReports', { id })).reports.find((row: { id: string }) => row.id === report.id);
  }
  await admin.download('downloadUpload', { id, uploadId: report.id });
  const seconds = (performance.now() - began) / 1000;
  await admin.call('deleteUpload', { id, uploadId: report.id });
  return seconds;
}
