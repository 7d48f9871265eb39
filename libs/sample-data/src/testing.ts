// The steps of an engagement, each taken by the person whose job it is.
import { dayFromToday, type RouteResponse } from '@parapet/contracts';
import type { Cast } from './people';
import { nessusFile, type SampleScan } from './scans';
import { fileOf, needed, settled } from './session';
import type { WriteUp } from './write-ups';

export interface Engagement {
  id: string;
  pentestId: string;
}

export async function schedule({ users }: Cast, projectId: string, from: number, to: number): Promise<string> {
  const booking = {
    startsOn: dayFromToday(from),
    endsOn: dayFromToday(to),
    engineerIds: [users.engineer.id],
    proofreaderId: users.proofreader.id,
  };
  return (await users.manager.api('scheduleAssessment', { id: projectId, ...booking })).assessment.id;
}

export async function start({ users }: Cast, id: string): Promise<Engagement> {
  const { assessment } = await users.engineer.api('startAssessment', { id });
  return { id, pentestId: needed(assessment.pentestId, "an assessment's pentest") };
}

export async function importScan({ users: { engineer } }: Cast, pentestId: string, scan: SampleScan): Promise<void> {
  const { id } = (await engineer.api('startImport', { id: pentestId }, fileOf('sample.nessus', nessusFile(scan))))
    .import;
  await settled('import', async () => (await engineer.api('getImport', { id })).import);
}

export async function write(
  { users: { engineer } }: Cast,
  pentestId: string,
  host: string,
  { components, ...writeUp }: WriteUp,
): Promise<string> {
  const findingId = (await engineer.api('createFinding', { pentestId, ...writeUp })).finding.id;
  await engineer.api('linkFindingAssets', { findingId, names: [host] });
  const { assetId } = needed(
    (await engineer.api('listFindingAssets', { findingId })).assetFindings[0],
    'a linked asset',
  );
  await engineer.api('linkFindingAsset', { findingId, assetId, components });
  return findingId;
}

export async function postUpdate(
  { users: { engineer } }: Cast,
  assessmentId: string,
  message: string,
  findingId: string,
): Promise<void> {
  const { id } = (await engineer.api('createStatusUpdate', { id: assessmentId, message })).statusUpdate;
  await engineer.api('addStatusUpdateFinding', { id, findingId });
  await engineer.api('endStatusUpdate', { id });
}

export async function writeReport(
  { users: { engineer } }: Cast,
  id: string,
  kind: 'full' | 'attestation' = 'full',
): Promise<string> {
  const { report } = await engineer.api('createReport', { id, format: 'pdf', kind });
  const reports = (): Promise<RouteResponse<'listReports'>> => engineer.api('listReports', { id });
  return (await settled('report', async () => (await reports()).reports.find((each) => each.id === report.id))).id;
}

export async function approve({ users }: Cast, id: string, reportId: string): Promise<void> {
  await users.proofreader.api('reviewAssessment', { id, uploadIds: [reportId], overrideReason: 'Sample data.' });
}
