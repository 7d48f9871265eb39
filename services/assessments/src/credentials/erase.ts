import { DAY_MS } from '@parapet/contracts';
import { query, sql } from '@parapet/platform/database';
import { In, IsNull, type EntityManager } from 'typeorm';
import { retestDaysFor } from '../requests/entitlements';
import { Credential } from './credential.entity';

const SWEEP_BATCH = 200;

/** The labels stay, as a record of what was handed over. */
export async function eraseCredentials(db: EntityManager, assessmentIds: string[]): Promise<void> {
  await db.update(
    Credential,
    { assessmentId: In(assessmentIds), erasedAt: IsNull() },
    { sealedSecret: null, erasedAt: new Date() },
  );
}

export async function eraseAfterRetestWindow(db: EntityManager): Promise<void> {
  const due = await query<{ id: string; projectId: string; customerId: string; closedAt: Date }>(
    db,
    sql`SELECT id, project_id, customer_id, closed_at FROM assessments WHERE stage = 'closed'
          AND id IN (SELECT assessment_id FROM credentials WHERE erased_at IS NULL AND check_at <= now()) LIMIT ${SWEEP_BATCH}`,
  );
  for (const { id, projectId, customerId, closedAt } of due) {
    const windowEnd = closedAt.getTime() + (await retestDaysFor(db, { id: projectId, customerId })) * DAY_MS;
    if (windowEnd <= Date.now()) await eraseCredentials(db, [id]);
    else
      await db.update(
        Credential,
        { assessmentId: id },
        { checkAt: new Date(Math.min(windowEnd, Date.now() + DAY_MS)) },
      );
  }
}
