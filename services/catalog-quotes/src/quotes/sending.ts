import { peopleInCompany } from '@parapet/access';
import { shiftDay, today } from '@parapet/contracts';
import { badField, conflict } from '@parapet/platform/failures';
import type { UserWork } from '@parapet/platform/service';
import { In, LessThan } from 'typeorm';
import { replaceQuote } from './closing';
import { reprice } from './drafts';
import { mailLink } from './links';
import { handoverOf, placeInProjects } from './projects';
import { Quote } from './quote.entity';
import { FOR_UPDATE, saveQuote } from './store';

const VALID_DAYS = 30;

export async function sendQuote(work: UserWork, draft: Quote): Promise<Quote> {
  const { vendorId, customerId, number, revision } = draft;
  if (!draft.lines.length && !draft.plan) throw badField('lines', 'Add a line or a plan before sending the quote.');
  const expiresOn = draft.expiresOn ?? shiftDay(today(), VALID_DAYS);
  if (expiresOn < today()) throw badField('expiresOn', 'The last valid day has passed. Choose a later one.');
  const pricing = await reprice(work, draft, {});
  if (pricing.total !== draft.total) {
    throw conflict(
      "The catalog's prices have changed since this draft was saved. Save it again, check the total and then send it.",
      'prices_changed',
    );
  }
  const earlier = await work.db.findOne(Quote, {
    where: { vendorId, number, revision: LessThan(revision), status: In(['sent', 'accepted']) },
    lock: FOR_UPDATE,
  });
  if (earlier?.status === 'accepted')
    throw conflict(`The customer has accepted ${earlier.reference}. Write a new quote for further work.`);

  const placement = await placeInProjects(work, customerId, pricing.lines, earlier?.projects);
  const quote = await saveQuote(work, draft, {
    ...pricing,
    ...placement,
    status: 'sent',
    sentAt: new Date(),
    expiresOn,
  });
  await work.emit('quote.sent', handoverOf(quote));
  if (earlier) await replaceQuote(work, earlier, quote);
  for (const { id, email, name } of await peopleInCompany(work.db, customerId, 'quotes.answer')) {
    await mailLink(work, quote, { userId: id, email, name });
  }
  return quote;
}
