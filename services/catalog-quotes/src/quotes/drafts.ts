import { randomUUID } from 'node:crypto';
import type { QuoteLineInput, quoteFields } from '@parapet/contracts';
import { conflict } from '@parapet/platform/failures';
import type { UserWork } from '@parapet/platform/service';
import { MoreThan } from 'typeorm';
import type { z } from 'zod';
import { composeQuote, faultless, type Pricing } from './compose';
import { placeInProjects } from './projects';
import { Quote, type StoredLine } from './quote.entity';
import { insertDraft, saveQuote } from './store';

export type DraftFields = z.output<typeof quoteFields>;

const asInput = (line: StoredLine): QuoteLineInput => ({ ...line, price: line.amount });

function defaultTitle({ lines, plan }: Pick<Pricing, 'lines' | 'plan'>): string {
  const [first = plan?.name ?? '', ...others] = lines.map(({ name }) => name);
  return others.length ? `${first} and ${others.length} more` : first;
}

/** The draft with these changes, at the catalog's present prices. */
export async function reprice(work: UserWork, quote: Quote, changes: DraftFields): Promise<Pricing> {
  const fields = {
    lines: changes.lines ?? quote.lines.map(asInput),
    planId: changes.planId === undefined ? quote.plan?.id : changes.planId,
    currency: changes.currency ?? (changes.lines ? undefined : quote.currency),
    discountPercent: changes.discountPercent ?? quote.discountPercent,
    taxPercent: changes.taxPercent ?? quote.taxPercent,
  };
  return faultless(await composeQuote(work, fields, { fallbackCurrency: quote.currency, saved: !changes.lines }));
}

export async function createDraft(
  work: UserWork,
  vendorId: string,
  customerId: string,
  fields: DraftFields,
  extra: Partial<Quote> = {},
): Promise<Quote> {
  const pricing = faultless(await composeQuote(work, fields));
  await placeInProjects(work, customerId, pricing.lines);
  const { title, terms, expiresOn } = fields;
  return insertDraft(work, {
    ...pricing,
    ...extra,
    id: randomUUID(),
    vendorId,
    customerId,
    terms,
    expiresOn,
    title: title || defaultTitle(pricing),
  });
}

export async function editDraft(work: UserWork, quote: Quote, changes: DraftFields): Promise<Quote> {
  const pricing = await reprice(work, quote, changes);
  await placeInProjects(work, quote.customerId, pricing.lines);
  const { title = quote.title, terms, expiresOn } = changes;
  const followsLines = !title || title === defaultTitle(quote);
  return saveQuote(work, quote, { ...pricing, terms, expiresOn, title: followsLines ? defaultTitle(pricing) : title });
}

/** Asking twice gives the same draft. */
export async function startRevision(work: UserWork, quote: Quote): Promise<Quote> {
  const { vendorId, customerId, number, revision } = quote;
  const later = await work.db.findOne(Quote, {
    where: { vendorId, number, revision: MoreThan(revision) },
    order: { revision: 'DESC' },
  });
  if (later?.status === 'draft') return later;
  if (later) throw conflict(`${later.reference} is the latest revision. Revise that one.`);
  const minted = new Set(quote.projects.filter(({ isNew }) => isNew).map(({ id }) => id));
  return insertDraft(work, {
    title: quote.title,
    terms: quote.terms,
    plan: quote.plan,
    currency: quote.currency,
    discountPercent: quote.discountPercent,
    taxPercent: quote.taxPercent,
    subtotal: quote.subtotal,
    discount: quote.discount,
    tax: quote.tax,
    total: quote.total,
    requested: quote.requested,
    requestMessage: quote.requestMessage,
    request: quote.request,
    id: randomUUID(),
    vendorId,
    customerId,
    number,
    revision: revision + 1,
    lines: quote.lines.map((line) =>
      line.projectId && minted.has(line.projectId) ? { ...line, projectId: null } : line,
    ),
  });
}
