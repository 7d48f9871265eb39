import { Injectable } from '@nestjs/common';
import { query, sql } from '../database';
import { purgeCompany, removeDiscardedFiles } from '../ownership';
import { Runtime, type Work } from '../work';
import type { EventContext } from './contexts';
import { On, Sweep } from './decorators';
import { pruneInbox } from './inbox-pruning';

const IDEMPOTENCY_HOURS = 24;
const FAILED_JOB_DAYS = 90;

/** The lock that a service's housekeeping sweep needs. A backup holds it, so that no file goes while it copies. */
export const housekeepingLock = (service: string): string => `sweep ${service} housekeeping`;

/** What every service does without being asked. */
@Injectable()
export class Housekeeping {
  constructor(private readonly runtime: Runtime) {}

  @On('company.deleted')
  purge({ db, payload }: EventContext<'company.deleted'>): Promise<void> {
    return purgeCompany(db, payload.companyId);
  }

  @Sweep('housekeeping')
  async prune({ db }: Work): Promise<void> {
    await pruneInbox(db, this.runtime);
    await query(
      db,
      sql`DELETE FROM jobs
          WHERE state = 'failed' AND coalesce(failed_at, run_at) < now() - make_interval(days => ${FAILED_JOB_DAYS})`,
    );
    await query(
      db,
      sql`DELETE FROM idempotency_keys WHERE created_at < now() - make_interval(hours => ${IDEMPOTENCY_HOURS})`,
    );
    await removeDiscardedFiles(db, this.runtime.files);
  }
}
