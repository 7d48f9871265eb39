import { companyNameOf } from '@parapet/access';
import type { Principal, SubscriptionRow } from '@parapet/contracts';
import { queryOne, raw, sql, type Sql } from '@parapet/platform/database';
import { found } from '@parapet/platform/failures';
import type { EntityManager } from 'typeorm';
import { isCustomer } from '../parties';

export type StoredRow = SubscriptionRow & { vendorId: string; version: number; soldByOthers: string[] };

const REMINDER_DAYS = 30;

export const STATUS =
  raw(`CASE WHEN s.cancelled_at IS NOT NULL THEN 'cancelled' WHEN s.ends_on < current_date THEN 'ended'
  WHEN s.starts_on > current_date THEN 'upcoming' ELSE 'active' END`);
const RENEWAL = raw('(SELECT id FROM subscriptions WHERE renewed_from_id = s.id AND cancelled_at IS NULL)');
export const RENEWAL_DUE = sql`s.cancelled_at IS NULL AND ${RENEWAL} IS NULL
  AND s.ends_on BETWEEN current_date AND current_date + ${REMINDER_DAYS}::int`;
export const CUSTOMER_NAME = companyNameOf('s.customer_id');
export const SUBSCRIPTION_COLUMNS = sql`s.*, ${STATUS} AS status, ${CUSTOMER_NAME} AS customer_name, ${RENEWAL} AS renewal_id,
  ARRAY(SELECT id FROM subscriptions WHERE id IN (s.renewed_from_id, ${RENEWAL}) AND vendor_id <> s.vendor_id) AS sold_by_others,
  coalesce((s.plan ->> 'credits')::int, 0) AS credits, cardinality(s.project_ids) = 0 AS all_projects`;

export function subscriptionInScope(principal: Principal): Sql {
  return sql`${raw(isCustomer(principal) ? 's.customer_id' : 's.vendor_id')} = ${principal.companyId}`;
}

/** A vendor is not told of the terms that another vendor sold before or after its own. */
export function seenBy(principal: Principal, row: StoredRow): StoredRow {
  const known = (id: string | null): string | null =>
    isCustomer(principal) || !row.soldByOthers.includes(id ?? '') ? id : null;
  return { ...row, renewalId: known(row.renewalId), renewedFromId: known(row.renewedFromId) };
}

export async function readSubscription(db: EntityManager, id: string, scope = raw('TRUE')): Promise<StoredRow> {
  const statement = sql`SELECT ${SUBSCRIPTION_COLUMNS} FROM subscriptions s WHERE s.id = ${id} AND ${scope}`;
  return found(await queryOne<StoredRow>(db, statement), 'subscription');
}
