import { DAY_MS, type Severity } from '@parapet/contracts';
import { quoted } from './reading/source';
import { tidyName } from './tidy';
import { DateStyle, type DateOrder } from './text/dates';
import { readSeverity } from './text/fields';
import { Warnings } from './warnings';

const REST_OF_DAY = DAY_MS - 1;

/** What a reader learns about the scan as a whole. It is complete once all results have been read. */
export class ScanLog extends Warnings {
  /** For each scanner, the assets that it looked at, whether or not it found anything. */
  readonly coverage = new Map<string, Set<string>>();
  private readonly dateStyle = new DateStyle();
  private readonly latest: Record<DateOrder, number> = { dayFirst: 0, monthFirst: 0 };
  private lastDate = '';

  covers(scanner: string, asset: string): void {
    const assets = this.coverage.get(scanner) ?? new Set();
    if (asset && !assets.has(asset)) this.coverage.set(scanner, assets.add(tidyName(asset)));
  }

  sawDate(written: string): void {
    if (!written || written === this.lastDate) return;
    this.lastDate = written;
    const readings = this.dateStyle.learn(written);
    if (!readings)
      return this.warn(`${quoted(written)} is not a date, so it does not count towards the time of the scan.`);
    for (const order of ['dayFirst', 'monthFirst'] as const) {
      const time = readings[order]?.getTime();
      if (time) this.latest[order] = Math.max(this.latest[order], time + (readings.hasTime ? 0 : REST_OF_DAY));
    }
  }

  /** The latest time in the file, if it gives one. */
  get scannedAt(): Date | undefined {
    const { order } = this.dateStyle;
    return order && this.latest[order] ? new Date(this.latest[order]) : undefined;
  }

  severity(written: string, where: string): Severity {
    const severity = readSeverity(written);
    if (!severity) this.warn(`${where}: ${quoted(written)} is not a known severity, so the result counts as info.`);
    return severity ?? 'info';
  }

  /** For scanners that number their severities from 0. */
  level(written: string, where: string): Severity {
    const levels = ['info', 'low', 'medium', 'high', 'critical'] as const;
    if (!/^-?\d+([.,]0+)?$/.test(written)) return this.severity(written, where);
    return levels[parseInt(written)] ?? this.severity(`level ${written}`, where);
  }

  finish(): void {
    if (this.dateStyle.order) return;
    const example = this.dateStyle.ambiguous ? `, such as ${quoted(this.dateStyle.ambiguous)},` : '';
    this.warn(
      `The dates${example} could be day first or month first, so the scan counts as made now. Write them as YYYY-MM-DD.`,
    );
  }
}
