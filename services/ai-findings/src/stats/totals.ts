import { FINDING_STATUSES, SEVERITIES, UNRESOLVED_STATUSES } from '@parapet/contracts';
import type { FindingOverview, FindingStatus, Severity } from '@parapet/contracts';

/** The families that share a status and a severity. */
export interface Cell {
  status: FindingStatus;
  severity: Severity;
  count: number;
  /** Summed over the cell. */
  daysToFix?: number | null;
}

const isOpen = ({ status }: Cell): boolean => UNRESOLVED_STATUSES.some((unresolved) => unresolved === status);

function sum(cells: Cell[], figure: Exclude<keyof Cell, 'status' | 'severity'> = 'count'): number {
  return cells.reduce((total, cell) => total + (cell[figure] ?? 0), 0);
}

function meanDaysToFix(cells: Cell[]): number | null {
  const fixed = cells.filter(({ status }) => status === 'fixed');
  return sum(fixed) ? Math.round((sum(fixed, 'daysToFix') / sum(fixed)) * 10) / 10 : null;
}

function by<Key extends 'status' | 'severity', Figure>(
  key: Key,
  values: readonly Cell[Key][],
  cells: Cell[],
  figure: (cells: Cell[]) => Figure,
): Record<Cell[Key], Figure> {
  const entries = values.map((value) => [value, figure(cells.filter((cell) => cell[key] === value))]);
  return Object.fromEntries(entries) as Record<Cell[Key], Figure>;
}

export function overviewOf(cells: Cell[]): FindingOverview {
  const open = cells.filter(isOpen);
  return {
    total: sum(cells),
    bySeverity: by('severity', SEVERITIES, cells, sum),
    byStatus: by('status', FINDING_STATUSES, cells, sum),
    open: sum(open),
    openBySeverity: by('severity', SEVERITIES, open, sum),
    overdue: 0,
    dueSoon: 0,
    daysToFix: meanDaysToFix(cells),
    daysToFixBySeverity: by('severity', SEVERITIES, cells, meanDaysToFix),
  };
}
