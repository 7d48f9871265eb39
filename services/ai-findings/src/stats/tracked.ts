// The list of published families behind the figures.
import { projectNameOf, userNameOf } from '@parapet/access';
import {
  FINDING_STATUSES,
  UNRESOLVED_STATUSES,
  type TrackedFinding,
  type TrackedFindingsInput,
} from '@parapet/contracts';
import { anyOf, containsText, pageOf, queryOne, raw, sql, type Condition } from '@parapet/platform/database';
import { badField, notFound } from '@parapet/platform/failures';
import type { UserWork } from '@parapet/platform/service';
import type { EntityManager } from 'typeorm';
import { readerFor, requireAsset, type Reader } from '../assets';
import { requirePentest } from '../findings';
import { publishedDelta } from '../pentests/delta';
import { matchingCells } from '../tallies';
import { projectTallies } from './figures';
import { IS_DUE_SOON, IS_OPEN, IS_OVERDUE, trackedIn } from './items';

const INDEXED_SORTS = ['severity', 'dueOn'];

/** Checks the project and the pentest, where they are given. */
export async function statsReader(work: UserWork, projectId?: string, pentestId?: string): Promise<Reader> {
  const reader = await readerFor(work, projectId, true);
  if (!pentestId) return reader;
  const { pentest } = await requirePentest(work, pentestId);
  if (projectId && pentest.projectId !== projectId) throw notFound('pentest');
  return reader;
}

function filtersOf({ q, assetId, assigneeId, severity, status, open, due }: TrackedFindingsInput): Condition[] {
  const stillAffected = raw(open ? 'fixed_at IS NULL' : 'TRUE');
  return [
    q && anyOf(containsText('item.title', q), sql`item.reference = ${q.toUpperCase()}`),
    assetId &&
      sql`item.family_id IN (SELECT family_id FROM family_assets WHERE asset_id = ${assetId} AND ${stillAffected})`,
    assigneeId && sql`item.assignee_id = ${assigneeId}`,
    severity && sql`item.severity = ANY(${severity})`,
    status && sql`item.status = ANY(${status})`,
    open !== undefined && raw(open ? IS_OPEN : `NOT ${IS_OPEN}`),
    due && raw(due === 'overdue' ? IS_OVERDUE : IS_DUE_SOON),
  ];
}

/** Undefined when a filter is finer than the tallies. */
async function talliedTotal(
  db: EntityManager,
  reader: Reader,
  input: TrackedFindingsInput,
): Promise<number | undefined> {
  const { q, id, pentestId, assetId, assigneeId, severity, status, open, due } = input;
  if (q || id || pentestId || assetId || assigneeId || (due && (severity || status || open === false)))
    return undefined;
  const unresolved: readonly string[] = UNRESOLVED_STATUSES;
  const statuses =
    open === undefined ? status : (status ?? FINDING_STATUSES).filter((one) => unresolved.includes(one) === open);
  const matching = due
    ? raw(due === 'overdue' ? 'overdue' : 'due_soon')
    : matchingCells({ status: statuses, severity });
  const row = await queryOne<{ sum: number | null }>(
    db,
    sql`SELECT sum(${matching}) FROM ${await projectTallies(db, reader)}`,
  );
  return row?.sum ?? 0;
}

export async function listTracked(
  work: UserWork,
  projectId: string | undefined,
  input: TrackedFindingsInput,
): Promise<{ count: number; findings: TrackedFinding[] }> {
  const { pentestId, assetId, delta } = input;
  const reader = await statsReader(work, projectId, pentestId);
  if (assetId) await requireAsset(work, assetId);
  if (delta && !pentestId) throw badField('pentestId', 'A delta belongs to a pentest.');
  const total = await talliedTotal(work.db, reader, input);
  const stopsEarly = total !== undefined && INDEXED_SORTS.includes(input.sort ?? 'severity');
  const isAbsent = delta === 'fixed' || delta === 'notTested';
  const { count, rows } = await pageOf<TrackedFinding>(work.db, input, {
    select: sql`item.*, ${projectNameOf('item.project_id')} AS project_name, ${userNameOf('item.assignee_id')} AS assignee_name,
      coalesce(${raw(IS_OVERDUE)}, FALSE) AS overdue, (SELECT asset_count FROM published_findings WHERE id = item.id) AS asset_count`,
    from: trackedIn(isAbsent ? undefined : pentestId),
    where: [
      (stopsEarly ? reader.perRow : reader).inScope('item'),
      delta &&
        pentestId &&
        sql`item.family_id IN (SELECT family_id FROM (${publishedDelta(pentestId)}) delta WHERE class = ${delta})`,
      ...filtersOf(input),
    ],
    id: 'item.id',
    sorts: {
      severity: 'item.severity',
      title: 'lower(item.title)',
      reference: 'item.number',
      status: 'item.status',
      dueOn: 'item.due_on',
      firstPublishedAt: 'item.first_published_at',
    },
    defaultOrder: ['severity', 'DESC'],
    total,
  });
  return { count, findings: rows };
}
