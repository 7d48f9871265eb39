import { preparedQuery, raw, sql } from '@parapet/platform/database';
import type { EntityManager } from 'typeorm';

/**
 * Edits share a project's lock. Publishing, importing and whatever regroups families take it alone, so they see no
 * edit half made, and none slips in between a comparison and what follows from it.
 */
export type LockMode = 'shared' | 'alone';

/** Held until the transaction ends. */
export async function lockProject(db: EntityManager, projectId: string, mode: LockMode = 'alone'): Promise<void> {
  const take = raw(mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock');
  await preparedQuery(db, sql`SELECT ${take}(hashtextextended(${`findings of ${projectId}`}, 0))`);
}
