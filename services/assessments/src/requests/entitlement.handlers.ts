import { Injectable } from '@nestjs/common';
import { requireProject } from '@parapet/access';
import { query, sql } from '@parapet/platform/database';
import { Answer, Handle, On, Sweep } from '@parapet/platform/service';
import type { CallContext, CallReply, EventContext, Reply, RouteContext, Work } from '@parapet/platform/service';
import { announceProject, featureColumns } from '../projects/changes';
import type { Entitlement } from './entitlement.entity';
import { creditsLeft, IN_FORCE, retestDaysFor } from './entitlements';

@Injectable()
export class EntitlementHandlers {
  @Handle('getEntitlement')
  async get(work: RouteContext<'getEntitlement'>): Reply<'getEntitlement'> {
    const project = await requireProject(work, work.input.id, { see: 'published.read' });
    return {
      entitlement: {
        creditsLeft: await creditsLeft(work.db, project),
        retestDays: await retestDaysFor(work.db, project),
      },
    };
  }

  @Answer('creditsUsed')
  async creditsUsed({ db, input }: CallContext<'creditsUsed'>): CallReply<'creditsUsed'> {
    const uses = await query<{ requestId: string; projectId: string; projectName: string; usedAt: Date }>(
      db,
      sql`SELECT r.id AS request_id, r.project_id, p.name AS project_name, r.created_at AS used_at
          FROM requests r JOIN projects p ON p.id = r.project_id WHERE r.credit_of = ${input.subscriptionId} ORDER BY r.created_at`,
    );
    return { used: uses.length, uses };
  }

  @On('subscription.changed')
  async record(work: EventContext<'subscription.changed'>): Promise<void> {
    const { db, payload: now } = work;
    await query(
      db,
      sql`INSERT INTO entitlements VALUES (${now.subscriptionId}, ${now.version}, ${now.customerId}, ${now.projectIds},
            ${now.startsOn}, ${now.endsOn}, ${now.cancelled}, ${now.credits}, ${now.retestDays}, ${now.featureSet ? JSON.stringify(now.featureSet) : null})
          ON CONFLICT (subscription_id) DO UPDATE
            SET (version, project_ids, starts_on, ends_on, cancelled, credits, retest_days) = (excluded.version,
              excluded.project_ids, excluded.starts_on, excluded.ends_on, excluded.cancelled, excluded.credits, excluded.retest_days)
            WHERE excluded.version > entitlements.version`,
    );
    await this.giveFeatures(work);
  }

  /** On the first day of a term, its projects take the plan's feature set. */
  @Sweep('plan-features')
  async giveFeatures(work: Work): Promise<void> {
    const begun = await query<Entitlement>(
      work.db,
      sql`WITH begun AS (
            UPDATE entitlements e SET features_given = TRUE WHERE feature_set IS NOT NULL AND NOT features_given AND ${IN_FORCE} RETURNING *
          ) SELECT * FROM begun ORDER BY starts_on`,
    );
    for (const { customerId, projectIds, featureSet } of begun) {
      const { featureSetName, features } = featureColumns(featureSet);
      const projects = await query<{ id: string }>(
        work.db,
        sql`UPDATE projects SET feature_set_name = ${featureSetName}, features = ${features}, version = version + 1
            WHERE customer_id = ${customerId} AND coalesce(id = ANY(${projectIds}::uuid[]), TRUE) RETURNING id`,
      );
      for (const { id } of projects) announceProject(work, id);
    }
  }
}
