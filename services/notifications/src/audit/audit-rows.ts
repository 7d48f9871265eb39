import { companyNameOf, customerInScope, reachedUserNameOf, userNameOf } from '@parapet/access';
import type { AuditFilters, AuditRow, Principal } from '@parapet/contracts';
import { allOf, anyOf, containsText, sql, type Sql } from '@parapet/platform/database';
import { actionsWhere, describeAction } from './actions';

export type StoredRow = Omit<AuditRow, 'summary' | 'category' | 'occurredAt'> & { occurredAt: Date };

/** Only its own company learns the name of what someone acted on: a customer's token or webhook is its own affair. */
const subjectFor = (reader: Principal): Sql =>
  sql`CASE WHEN e.actor_company_id = ${reader.companyId}
    THEN coalesce(e.subject, ${reachedUserNameOf(reader, sql`(e.records ->> 'user')::uuid`)}) END`;

export function auditColumns(reader: Principal): Sql {
  return sql`e.id, e.occurred_at, e.action, e.via, e.address, e.records, e.request_id, e.customer_name, e.project_name,
    ${subjectFor(reader)} AS subject, ${userNameOf('e.actor_id')} AS actor_name,
    ${companyNameOf('e.actor_company_id')} AS actor_company_name`;
}

export const described = (row: StoredRow): StoredRow & ReturnType<typeof describeAction> => ({
  ...row,
  ...describeAction(row.action),
});

/** A vendor reads what its own staff did, and what customers did while they were its to serve. Never another vendor's staff. */
export function readableParts(reader: Principal): Sql[] {
  const { companyId } = reader;
  return [
    sql`e.actor_company_id = ${companyId}`,
    sql`(e.vendor_id = ${companyId} OR e.deliverer_id = ${companyId}) AND ${customerInScope(reader, 'e.customer_id')}
      AND e.actor_company_id IS DISTINCT FROM ${companyId}`,
  ];
}

export const readableBy = (reader: Principal): Sql => anyOf(...readableParts(reader));

function mentions(reader: Principal, text: string): Sql {
  const actions = actionsWhere(({ summary }) => summary.toLowerCase().includes(text.toLowerCase()));
  const fields = [userNameOf('e.actor_id'), subjectFor(reader), 'e.customer_name', 'e.project_name', 'e.address'];
  return anyOf(
    sql`e.action = ANY(${actions})`,
    sql`e.request_id = ${text}`,
    sql`EXISTS (SELECT FROM jsonb_each_text(e.records) WHERE value = ${text})`,
    ...fields.map((field) => containsText(field, text)),
  );
}

/** It leaves out the reader's scope, which `readableBy` gives. */
export function auditFilter(reader: Principal, filters: AuditFilters): Sql {
  const { q, category, actorId, customerId, projectId, from, to } = filters;
  return allOf(
    q && mentions(reader, q),
    category && sql`e.action = ANY(${actionsWhere((action) => action.category === category)})`,
    actorId && sql`e.actor_id = ${actorId}`,
    customerId && sql`e.customer_id = ${customerId}`,
    projectId && sql`e.project_id = ${projectId}`,
    from && sql`e.occurred_at >= ${from}::timestamp AT TIME ZONE 'UTC'`,
    to && sql`e.occurred_at < (${to}::timestamp + interval '1 day') AT TIME ZONE 'UTC'`,
  );
}
