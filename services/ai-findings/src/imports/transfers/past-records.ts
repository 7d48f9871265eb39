import {
  cveId,
  DAY_MS,
  dayOf,
  FINDING_STATUSES,
  line,
  longText,
  shortText,
  type FindingStatus,
} from '@parapet/contracts';
import {
  cvesOf,
  dateReadings,
  DateStyle,
  quoted,
  readRecords,
  SEVERITY_COLUMN,
  sightingsOf,
  TITLE_COLUMN,
} from '@parapet/scan-import';
import type { DateOrder, Records, SheetRow, Source } from '@parapet/scan-import';
import { z } from 'zod';
import { severityWord, templateFields, templateRecord } from './write-up-records';

const DATE_COLUMNS = {
  date: ['Date', 'Found', 'Date Found', 'Found On', 'Discovered', 'Reported', 'Created', 'Created At'],
  fixedDate: ['Fixed Date', 'Fixed', 'Fixed On', 'Fixed At', 'Closed', 'Closed At', 'Mitigated', 'Resolved'],
  dueDate: ['Due Date', 'Due', 'Due On'],
  acceptedUntil: ['Accepted Until'],
};
type DateField = keyof typeof DATE_COLUMNS;
const DATE_FIELDS = Object.keys(DATE_COLUMNS) as DateField[];

/** What other tools call the same statuses. */
const STATUS_WORDS: Record<FindingStatus, string[]> = {
  open: ['open', 'new', 'active', 'reopened'],
  in_progress: ['inprogress', 'inprocess'],
  ready_for_retest: ['readyforretest', 'retest'],
  fixed: ['fixed', 'closed', 'resolved', 'remediated', 'mitigated'],
  accepted: ['accepted', 'riskaccepted', 'acceptedrisk'],
  dismissed: ['dismissed', 'falsepositive', 'duplicate', 'outofscope'],
};

const writtenDate = z
  .string()
  .refine((text) => !text || dateReadings(text), { error: ({ input }) => `${quoted(String(input))} is not a date.` });

const pastRecord = templateRecord.extend({
  severity: severityWord,
  cves: z.array(cveId).max(2000),
  pentest: shortText,
  status: z.enum(FINDING_STATUSES, {
    error: ({ input }) =>
      `${quoted(String(input))} is not a status. Use ${FINDING_STATUSES.join(', ').replaceAll('_', ' ')}.`,
  }),
  statusReason: longText,
  links: z.array(z.object({ asset: line, components: z.array(z.string().max(10_000)), evidence: longText })),
  date: writtenDate.min(1, 'Required.'),
  fixedDate: writtenDate,
  dueDate: writtenDate,
  acceptedUntil: writtenDate,
});
export type PastRecord = z.output<typeof pastRecord>;

export type PastFinding = Omit<PastRecord, DateField> & Partial<Record<DateField, Date>> & { date: Date };

function statusOf(row: SheetRow): string {
  const written = row.cell('Status', 'State');
  const ticked = (...names: string[]): boolean => names.some((name) => /^(true|yes|1)$/i.test(row.cell(name)));
  // Some tools keep a column for each status.
  if (!written && ticked('False Positive', 'False P', 'Duplicate', 'Out of Scope')) return 'dismissed';
  if (!written && ticked('Risk Accepted')) return 'accepted';
  if (!written) return ticked('Is Mitigated') || row.cell(...DATE_COLUMNS.fixedDate) ? 'fixed' : 'open';
  const word = written.toLowerCase().replace(/[^a-z]/g, '');
  return FINDING_STATUSES.find((status) => STATUS_WORDS[status].includes(word)) ?? written;
}

function linksOf(row: SheetRow): PastRecord['links'] {
  const links = new Map<string, PastRecord['links'][number]>();
  for (const { asset, component, evidence } of sightingsOf(row).filter((sighting) => sighting.asset)) {
    const link = links.get(asset) ?? { asset, components: [], evidence };
    links.set(asset, link);
    if (component) link.components.push(component);
  }
  // An export lists them as "asset: component".
  for (const entry of row.cell('Components').split('\n')) {
    const [asset = '', ...component] = entry.split(': ');
    links.get(asset)?.components.push(component.join(': '));
  }
  return [...links.values()];
}

function fields(row: SheetRow, warn: (message: string) => void): object {
  return {
    ...templateFields(row, warn),
    ...Object.fromEntries(DATE_FIELDS.map((field) => [field, row.cell(...DATE_COLUMNS[field])])),
    cves: cvesOf(row),
    pentest: row.cell('Pentest', 'Engagement', 'Assessment', 'Report', 'Test'),
    status: statusOf(row),
    statusReason: row.cell('Status Reason', 'Reason'),
    links: linksOf(row),
  };
}

export function readPastRecords(source: Source): Promise<Records<PastRecord>> {
  const required = [TITLE_COLUMN, SEVERITY_COLUMN, DATE_COLUMNS.date];
  return readRecords(source, { required, listName: 'findings', schema: pastRecord, fields });
}

/** Reads the dates, which only the whole file can settle. What is wrong with them joins the records' problems. */
export function withDates({ items, problems }: Records<PastRecord>, chosen: DateOrder | undefined): PastFinding[] {
  const style = new DateStyle();
  for (const item of items) for (const field of DATE_FIELDS) style.learn(item[field]);
  const order = chosen ?? style.order;
  if (!order) {
    const cause = style.ambiguous
      ? `${quoted(style.ambiguous)} could be day first or month first`
      : 'Some dates are day first and some month first';
    problems.warn(`${cause}. Choose the order of the dates, or write them as YYYY-MM-DD.`);
    return [];
  }
  return items.flatMap((item) => {
    const [date, fixedDate, dueDate, acceptedUntil] = DATE_FIELDS.map((field) => {
      const read = dateReadings(item[field])?.[order];
      if (item[field] && !read)
        problems.warn(`Row ${item.row}: ${quoted(item[field])} is not a date in that order of day and month.`);
      return read;
    });
    if (!date) return [];
    if (Math.max(+date, +(fixedDate ?? 0)) > Date.now() + DAY_MS)
      problems.warn(`Row ${item.row} was found or fixed in the future.`);
    if (fixedDate && dayOf(fixedDate) < dayOf(date)) problems.warn(`Row ${item.row} was fixed before it was found.`);
    return { ...item, date, fixedDate, dueDate, acceptedUntil };
  });
}
