import { Injectable } from '@nestjs/common';
import { projectInScope } from '@parapet/access';
import { holds, RUNNING_STAGES, type Principal } from '@parapet/contracts';
import { anyOf, query, queryOne, sql, type Sql } from '@parapet/platform/database';
import { notSignedIn } from '@parapet/platform/failures';
import { Answer, type CallContext, type CallReply } from '@parapet/platform/service';
import type { EntityManager } from 'typeorm';
import { actionItemPage } from '../action-items/action-item-rows';
import { assessmentPage } from '../assessments/assessment-rows';
import { projectCounts } from '../projects/project-rows';

const FIRST = { offset: 0, limit: 8 };

const LATE = sql`(a.stage = 'scheduled' AND a.starts_on < current_date) OR (a.stage = ANY(${RUNNING_STAGES}) AND a.proofreading_due_at < now())`;

function waitsFor(principal: Principal): Sql {
  const assigned = (who: Sql): Sql => sql`EXISTS (SELECT FROM assignments WHERE assessment_id = a.id AND ${who})`;
  const assignedAs = (role: string): Sql => assigned(sql`role = ${role} AND user_id = ${principal.userId}`);
  return anyOf(
    sql`a.stage IN ('scheduled', 'testing') AND ${assignedAs('engineer')}`,
    sql`a.stage = 'draft' AND ${assignedAs('proofreader')}`,
    holds(principal, 'reports.review') && sql`a.stage = 'draft' AND NOT ${assigned(sql`role = 'proofreader'`)}`,
    holds(principal, 'assessments.manage') && sql`a.stage IN ('requested', 'reviewed')`,
  );
}

function closedByMonth(db: EntityManager, principal: Principal): Promise<{ month: string; count: number }[]> {
  const firstMonth = sql`date_trunc('month', now()) - interval '5 months'`;
  return query(
    db,
    sql`SELECT to_char(month, 'YYYY-MM') AS month, coalesce(count, 0) AS count
        FROM generate_series(${firstMonth}, now(), interval '1 month') AS month LEFT JOIN (
          SELECT date_trunc('month', a.closed_at) AS month, count(*) FROM assessments a
          WHERE a.closed_at >= ${firstMonth} AND ${projectInScope(principal, 'projects.read', 'a.project_id')} GROUP BY 1
        ) closed USING (month) ORDER BY 1`,
  );
}

async function countToSchedule(db: EntityManager, principal: Principal): Promise<number> {
  const row = await queryOne<{ count: number }>(
    db,
    sql`SELECT count(*) FROM projects p WHERE p.status = 'sold' AND ${projectInScope(principal, 'assessments.manage', 'p.id')}`,
  );
  return row?.count ?? 0;
}

@Injectable()
export class SummaryHandlers {
  @Answer('deliverySummary')
  async summary(context: CallContext<'deliverySummary'>): CallReply<'deliverySummary'> {
    const { db, principal } = context;
    if (!principal) throw notSignedIn();
    const work = { ...context, principal };
    const byDue = { ...FIRST, sort: 'proofreadingDueAt', internal: true } as const;
    return {
      projects: await projectCounts(db, principal),
      toSchedule: await countToSchedule(db, principal),
      myWork: await assessmentPage(work, byDue, waitsFor(principal)),
      late: await assessmentPage(work, byDue, LATE),
      upcoming: await assessmentPage(
        work,
        { ...FIRST, sort: 'startsOn', stage: ['scheduled'] },
        sql`a.starts_on >= current_date`,
      ),
      actionItems: await actionItemPage(work, FIRST, [
        sql`i.owner_id = ${principal.userId} AND i.completed_at IS NULL AND a.stage <> 'cancelled'`,
        projectInScope(principal, 'published.read', 'a.project_id'),
      ]),
      closedByMonth: await closedByMonth(db, principal),
    };
  }
}
