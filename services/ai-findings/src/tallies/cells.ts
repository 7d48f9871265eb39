// A tally keeps its counts in an array, with a cell for each status and severity. Their order is stored data: a change
// to it needs a migration that marks every project.
import {
  FINDING_STATUSES,
  SEVERITIES,
  type FindingStatus,
  type Severity,
  type SeverityCounts,
} from '@parapet/contracts';
import { raw, type Sql } from '@parapet/platform/database';

export const CELLS = FINDING_STATUSES.flatMap((status) => SEVERITIES.map((severity) => ({ status, severity })));

export interface CellFilter {
  status?: readonly FindingStatus[];
  severity?: readonly Severity[];
}

/** An aggregate: an array with the sum of `measure` under each of the conditions. */
export function sumsWhere(conditions: string[], measure = 'count'): Sql {
  return raw(`ARRAY[${conditions.map((where) => `coalesce(sum(${measure}) FILTER (WHERE ${where}), 0)`).join(', ')}]`);
}

/** An aggregate over rows of `status`, `severity` and `count`. */
export const COUNTED_CELLS = sumsWhere(
  CELLS.map(({ status, severity }) => `status = '${status}' AND severity = '${severity}'`),
);

/** An aggregate: the sum of an array column, position by position. */
export function sumOfArrays(column: string, length: number): Sql {
  return raw(
    `to_json(ARRAY[${Array.from({ length }, (_, position) => `sum(${column}[${position + 1}])`).join(', ')}])`,
  );
}

/** How many of a tally's findings pass the filter. */
export function matchingCells({ status, severity }: CellFilter): Sql {
  if (!status && !severity) return raw('total');
  const terms = CELLS.flatMap((cell, position) =>
    (status?.includes(cell.status) ?? true) && (severity?.includes(cell.severity) ?? true)
      ? `cells[${position + 1}]`
      : [],
  );
  return raw(`(${terms.join(' + ') || 0})`);
}

/** The counts of a `risk` column, by name. Null means none. */
function bySeverityOf(risk: readonly number[] | null): SeverityCounts {
  return Object.fromEntries(
    SEVERITIES.map((severity, position) => [severity, risk?.[position] ?? 0]),
  ) as SeverityCounts;
}

/** An aggregate: a `risk` column for rows that have their severity in `column`. */
export function riskOf(column: string): Sql {
  return raw(
    `ARRAY[${SEVERITIES.map((severity) => `count(*) FILTER (WHERE ${column} = '${severity}')`).join(', ')}]::int[]`,
  );
}

/** A row as it is read, with `risk` in place of `openBySeverity`. */
export type WithRisk<Row> = Omit<Row, 'openBySeverity'> & { risk: number[] | null };

export function withOpenBySeverity<Row>(
  row: Row & { risk: number[] | null },
): Row & { openBySeverity: SeverityCounts } {
  return { ...row, openBySeverity: bySeverityOf(row.risk) };
}
