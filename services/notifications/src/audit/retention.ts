import { Inject, Injectable } from '@nestjs/common';
import { SETTINGS, type Settings } from '@parapet/platform/config';
import { query, sql } from '@parapet/platform/database';
import { Sweep, type Work } from '@parapet/platform/service';

const PRUNED_AT_ONCE = 10_000;

@Injectable()
export class AuditRetention {
  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  @Sweep('old audit entries')
  async prune({ db }: Work): Promise<void> {
    const days = this.settings.PARAPET_AUDIT_DAYS;
    if (!days) return;
    await query(
      db,
      sql`DELETE FROM audit_entries WHERE id IN (
            SELECT id FROM audit_entries WHERE occurred_at < now() - make_interval(days => ${days})
            ORDER BY occurred_at LIMIT ${PRUNED_AT_ONCE})`,
    );
  }
}
