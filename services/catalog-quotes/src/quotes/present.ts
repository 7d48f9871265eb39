import { companyFacts } from '@parapet/access';
import type { quoteDetail, quoteDocument } from '@parapet/contracts';
import type { UserWork, Work } from '@parapet/platform/service';
import type { z } from 'zod';
import { isCustomer, stillTrading } from '../parties';
import { Subscription } from '../subscriptions/subscription.entity';
import { presentLine, type Reader } from './present-line';
import { Quote } from './quote.entity';
import { visibleTo } from './store';
import { actionsFor, statusOf } from './workflow';

export type PresentedQuote = z.input<typeof quoteDocument>;

export async function presentDocument({ db }: Work, quote: Quote, reader: Reader): Promise<PresentedQuote> {
  return Object.assign({}, quote, {
    status: statusOf(quote),
    lines: quote.lines.map((line) => presentLine(line, reader)),
    vendorName: (await companyFacts(db, quote.vendorId))?.name ?? null,
    customerName: (await companyFacts(db, quote.customerId))?.name ?? null,
  });
}

export async function presentQuote(work: UserWork, quote: Quote): Promise<z.input<typeof quoteDetail>> {
  const { db, principal } = work;
  const revisions = await db.find(Quote, {
    select: { id: true, reference: true, status: true, total: true, currency: true },
    where: { vendorId: quote.vendorId, number: quote.number, ...visibleTo(principal) },
    order: { revision: 'ASC' },
  });
  const canAct = isCustomer(principal) || (await stillTrading(work, quote));
  return {
    ...(await presentDocument(work, quote, principal.accountType)),
    requestMessage: quote.requestMessage,
    version: quote.version,
    revisions,
    subscriptionId: (await db.findOneBy(Subscription, { quoteId: quote.id }))?.id ?? null,
    actions: canAct ? actionsFor(principal, quote) : [],
  };
}
