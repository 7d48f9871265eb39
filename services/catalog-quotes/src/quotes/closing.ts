// The ways in which a sent quote ends. Each caller holds the quote's lock and has checked its status.
import { companyFacts } from '@parapet/access';
import { formatMoney, today, type PlanTerms, type QuoteDecision } from '@parapet/contracts';
import { badField, conflict } from '@parapet/platform/failures';
import type { Work } from '@parapet/platform/service';
import { stillTrading, tell } from '../parties';
import { termsOnSale } from '../plans/terms';
import { placeOrder } from '../resale/orders';
import { startSubscription } from '../subscriptions/lifecycle';
import type { StoredRow } from '../subscriptions/rows';
import { handoverOf } from './projects';
import type { Quote } from './quote.entity';
import { saveQuote } from './store';

export async function tellOfQuote(
  work: Work,
  quote: Quote,
  companyIds: string[],
  news: string,
  text?: string,
): Promise<void> {
  const customer = await companyFacts(work.db, quote.customerId);
  await tell(work, companyIds, {
    title: `Quote ${quote.reference} for ${customer?.name} ${news}`,
    text,
    path: `/app/quotes/${quote.id}`,
  });
}

export async function checkTrading(work: Work, quote: Quote): Promise<void> {
  if (!(await stillTrading(work, quote)))
    throw conflict('The customer has moved to another vendor, so this quote is closed.');
}

export async function closeQuote(
  work: Work,
  quote: Quote,
  status: 'declined' | 'expired' | 'withdrawn',
  decision?: QuoteDecision,
): Promise<Quote> {
  await work.emit('quote.closed', handoverOf(quote));
  return saveQuote(work, quote, { status, decision, closedAt: new Date() });
}

export async function replaceQuote(work: Work, earlier: Quote, revision: Quote): Promise<void> {
  await work.emit('quote.closed', { ...handoverOf(earlier), replacedBy: revision.id });
  await saveQuote(work, earlier, { status: 'withdrawn', closedAt: new Date() });
}

export async function declineQuote(work: Work, quote: Quote, decision: QuoteDecision): Promise<Quote> {
  await tellOfQuote(work, quote, [quote.vendorId, quote.customerId], 'was declined', decision.reason);
  return closeQuote(work, quote, 'declined', decision);
}

async function addedPlan({ db }: Work, quote: Quote, planId?: string | null): Promise<PlanTerms | null> {
  if (!planId || planId === quote.plan?.id) return null;
  const plan = await termsOnSale(db, quote.vendorId, planId);
  if (quote.plan) throw badField('planId', `This quote already includes the plan "${quote.plan.name}".`);
  if (plan.currency !== quote.currency)
    throw badField('planId', `This plan is priced in ${plan.currency}, and the quote in ${quote.currency}.`);
  return plan;
}

/** A plan that was not part of the quote is owed on top of it, at its list price. */
export async function acceptQuote(
  work: Work,
  quote: Quote,
  decision: QuoteDecision,
  planId?: string | null,
): Promise<StoredRow> {
  const { id, vendorId, customerId, currency } = quote;
  await checkTrading(work, quote);
  const added = await addedPlan(work, quote, planId);
  const plan = added ?? quote.plan;
  await saveQuote(work, quote, { status: 'accepted', decision, closedAt: new Date() });
  await work.emit('quote.accepted', handoverOf(quote, plan));
  await placeOrder(work, quote);
  const price = quote.total + (added?.price ?? 0);
  await tellOfQuote(
    work,
    quote,
    [vendorId, customerId],
    'was accepted',
    `${quote.title}: ${formatMoney(price, currency)}.`,
  );
  return startSubscription(work, {
    quoteId: id,
    name: plan?.name ?? quote.title,
    vendorId,
    customerId,
    plan,
    price,
    currency,
    startsOn: today(),
    projectIds: quote.projects.map((project) => project.id),
  });
}
