// The one source of every figure and of the list behind it, which is why they agree.
import { DUE_SOON_DAYS } from '@parapet/contracts';
import { raw, sql, type Sql } from '@parapet/platform/database';
import { isUnresolved } from '../assets';

export const IS_OPEN = isUnresolved('item.status');
export const IS_OVERDUE = `${IS_OPEN} AND item.due_on < current_date`;
export const IS_DUE_SOON = `${IS_OPEN} AND item.due_on BETWEEN current_date AND current_date + ${DUE_SOON_DAYS}`;

const SHARED = raw(`family.id AS family_id, family.project_id, family.reference, family.number, family.status,
  family.due_on, family.assignee_id, family.first_published_at, family.fixed_at`);

/** Brings `item` into a query: each published family, by its latest finding or by its finding in the pentest. */
export function trackedIn(pentestId?: string): Sql {
  if (!pentestId) {
    return sql`(SELECT family.current_finding_id AS id, family.title, family.severity, ${SHARED}
                FROM families family WHERE family.current_finding_id IS NOT NULL) item`;
  }
  return sql`(SELECT finding.id, finding.title, finding.severity, ${SHARED}
              FROM ${findingsOfFamiliesIn(sql`${pentestId}`)} JOIN families family ON family.id = finding.family_id) item`;
}

/** Brings `finding` into a query. A later merge can leave a pentest with two of one family, which count once. */
export function findingsOfFamiliesIn(pentestId: Sql): Sql {
  return sql`(SELECT DISTINCT ON (family_id) id, family_id, title, severity FROM published_findings
              WHERE pentest_id = ${pentestId} ORDER BY family_id, severity DESC, id) finding`;
}
