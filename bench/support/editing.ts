import { randomUUID } from 'node:crypto';
import type { Actor, Instance } from '@parapet/testing';
import { requestOf, type Request } from './measure';

const DRAFTS = 500;

/** Findings that the operator's engineers are still writing, in a dozen projects. */
export async function draftsOfOperator(instance: Instance, operator: Actor): Promise<string[]> {
  const rows = await instance.sql<{ id: string }>(
    `SELECT id FROM ai_findings.findings WHERE pentest_id IN (
       SELECT id FROM ai_findings.pentests WHERE vendor_id = $1 AND assessment_open ORDER BY id LIMIT 12) LIMIT ${DRAFTS}`,
    [operator.companyId],
  );
  return rows.map(({ id }) => id);
}

/** Each request rewrites one field of the next finding, which makes a revision and an audit entry. */
export function autosaves(by: Actor, ids: string[]): () => Request {
  let turn = 0;
  return () =>
    requestOf(by, 'updateFinding', { id: ids[turn++ % ids.length], impact: `An attacker reads ${randomUUID()}.` });
}
