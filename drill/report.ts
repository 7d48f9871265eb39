import type { Drill, Recovery, Verdict } from './drill';

export const inSeconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

const number = (count: number): string => count.toLocaleString('en');
const withRepeats = (ids: string[]): string =>
  `${number(new Set(ids).size)} (${ids.length - new Set(ids).size} repeated)`;

function rowOf(kind: string, recoveries: Recovery[]): string[] {
  const times = recoveries.map(({ ms }) => ms).sort((a, b) => a - b);
  const sum = (field: 'faults' | 'attempts' | 'failures'): string =>
    number(recoveries.reduce((total, one) => total + one[field], 0));
  const [median = 0, worst = 0] = [times[times.length >> 1], times.at(-1)];
  return [kind, sum('faults'), inSeconds(median), inSeconds(worst), `${sum('failures')} of ${sum('attempts')}`];
}

function tableOf(recoveries: Recovery[]): string[] {
  const kinds = [...new Set(recoveries.map(({ kind }) => kind))].sort();
  const rows = [
    ['Fault', 'Times', 'Median recovery', 'Worst', 'Attempts that failed'],
    ...kinds.map((kind) =>
      rowOf(
        kind,
        recoveries.filter((recovery) => recovery.kind === kind),
      ),
    ),
    rowOf('All', recoveries),
  ];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => row.map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widthOf(column))).join('  '));
}

export function reportOf(
  { recoveries, ledger }: Drill,
  { problems, journeys, writes, rows, received }: Verdict,
): string {
  return [
    ...tableOf(recoveries),
    '',
    `Journeys finished: ${number(journeys)}`,
    `Acknowledged writes read back: ${number(writes)}`,
    `Rows counted against an undisturbed journey: ${number(rows)}`,
    `Mails: ${withRepeats(received.mails)}`,
    `Webhooks: ${withRepeats(received.webhooks)}`,
    `Longest wait for background work: ${inSeconds(ledger.longestJobMs)}`,
    '',
    ...problems,
    problems.length
      ? `Failed, with ${problems.length} problems.`
      : 'Passed: nothing was lost or done twice, every event was applied, and every job has ended.',
  ].join('\n');
}
