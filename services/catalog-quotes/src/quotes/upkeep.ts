import { Injectable } from '@nestjs/common';
import { projectFacts } from '@parapet/access';
import { today } from '@parapet/contracts';
import { On, Sweep, type EventContext, type Work } from '@parapet/platform/service';
import { In, LessThan } from 'typeorm';
import { totalsOf } from '../pricing/price';
import { closeQuote, tellOfQuote } from './closing';
import { DEFAULT_CURRENCY, freeTextLine } from './compose';
import { Quote } from './quote.entity';
import { FOR_UPDATE, insertDraft } from './store';

const SWEEP_BATCH = 100;

@Injectable()
export class QuoteUpkeep {
  @Sweep('quote-expiry')
  async expire(work: Work): Promise<void> {
    const where = { status: 'sent', expiresOn: LessThan(today()) } as const;
    for (const quote of await work.db.find(Quote, { where, take: SWEEP_BATCH, lock: FOR_UPDATE })) {
      await closeQuote(work, quote, 'expired');
      await tellOfQuote(work, quote, [quote.vendorId], 'has expired');
    }
  }

  @On('quote.requested')
  async draftForRequest(work: EventContext<'quote.requested'>): Promise<void> {
    const { quoteId: id, requestId, customerId, projectId, kind, details } = work.payload;
    const project = await projectFacts(work.db, projectId);
    if (!project) return;
    const { vendorId } = project;
    const latest = await work.db.findOne(Quote, { where: { vendorId }, order: { createdAt: 'DESC' } });
    const name = kind === 'retest' ? 'Retest' : 'Full pentest';
    const quote = await insertDraft(work, {
      ...totalsOf([], 0, 0),
      id,
      vendorId,
      customerId,
      title: `${name} of ${project.name}`,
      lines: [freeTextLine({ name, projectId })],
      plan: null,
      currency: latest?.currency ?? DEFAULT_CURRENCY,
      discountPercent: 0,
      taxPercent: 0,
      requested: true,
      // A retest's details are about findings, which sales may not read.
      requestMessage: kind === 'retest' ? '' : details,
      request: { id: requestId, projectId },
    });
    await tellOfQuote(work, quote, [vendorId], 'needs a price', `${quote.title}, which no subscription covers.`);
  }

  @On('customer.moved')
  async closeOpenQuotes(work: EventContext<'customer.moved'>): Promise<void> {
    const { customerId, fromVendorId } = work.payload;
    const where = { customerId, vendorId: fromVendorId, status: In(['draft', 'sent']) };
    for (const quote of await work.db.find(Quote, { where, lock: FOR_UPDATE }))
      await closeQuote(work, quote, 'withdrawn');
  }
}
