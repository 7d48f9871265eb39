import type { QuoteLine } from '@parapet/contracts';
import type { StoredLine } from './quote.entity';

export type Reader = 'vendor' | 'customer';

/** A customer learns neither what its vendor pays, nor the list price behind an agreed one. */
export function presentLine(line: StoredLine, reader: Reader): QuoteLine {
  const { serviceId, name, description, answers, scope, parts, amount, days, projectId, projectName, priceOverride } =
    line;
  const common = { serviceId, name, description, answers, scope, amount, days, projectId, projectName };
  if (reader === 'customer') return { ...common, parts: priceOverride === null ? parts : [] };
  return { ...common, parts, priceOverride, wholesale: line.wholesale?.amount ?? null };
}
