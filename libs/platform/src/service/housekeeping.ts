import { Injectable } from '@nestjs/common';
import { query, sql } from '../database';
import { FileStore } from '../files';
import { purgeCompany, removeDiscardedFiles } from '../ownership';
import type { Work } from '../work';
import type { EventContext } from './contexts';
import { On, Sweep } from './decorators';

/** An event is resent only until it is confirmed, so a duplicate this late would need a service to be down as long. */
const INBOX_DAYS = 30;
const IDEMPOTENCY_HOURS = 24;

/** The lock that a service's housekeeping sweep needs. A backup holds it, so that no file goes while it copies. */
export const housekeepingLock = (service: string): string => `sweep ${service} housekeeping`;

/** What every service does without being asked. */
@Injectable()
export class Housekeeping {
  constructor(private readonly files: FileStore) {}

  @On('company.deleted')
  purge({ db, payload }: EventContext<'company.deleted'>): Promise<void> {
    return purgeCompany(db, payload.companyId);
  }

  @Sweep('housekeeping')
  async prune({ db }: Work): Promise<void> {
    await query(db, sql`DELETE FROM inbox WHERE applied_at < now() - make_interval(days => ${INBOX_DAYS})`);
    await query(
      db,
      sql`DELETE FROM idempotency_keys WHERE created_at < now() - make_interval(hours => ${IDEMPOTENCY_HOURS})`,
    );
    await removeDiscardedFiles(db, this.files);
  }
}
