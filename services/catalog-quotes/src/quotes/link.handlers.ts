import { Inject, Injectable } from '@nestjs/common';
import { peopleInCompany } from '@parapet/access';
import { shiftDay, today } from '@parapet/contracts';
import { SETTINGS, type Settings } from '@parapet/platform/config';
import { Failure } from '@parapet/platform/failures';
import { hashToken } from '@parapet/platform/secrets';
import { Handle, type Reply, type RouteContext, type Work } from '@parapet/platform/service';
import { acceptQuote, declineQuote } from './closing';
import { mailLink } from './links';
import { presentDocument } from './present';
import { QuoteLink } from './quote-link.entity';
import { Quote } from './quote.entity';
import { FOR_UPDATE, requireQuote } from './store';
import { checkAction, checkStatus } from './workflow';

/** How long a link still shows its quote after the last day for accepting it. */
const READABLE_DAYS = 30;

export async function followLink(
  { db, audit }: Work,
  token: string,
  lock?: typeof FOR_UPDATE,
): Promise<{ link: QuoteLink; quote: Quote }> {
  const gone = new Failure(404, 'not_found', 'This link is no longer valid. Ask your contact in sales for a new one.');
  const link = await db.findOneBy(QuoteLink, { tokenHash: hashToken(token) });
  const quote = link && (await db.findOne(Quote, { where: { id: link.quoteId }, lock }));
  if (!link || !quote?.expiresOn || quote.expiresOn < shiftDay(today(), -READABLE_DAYS)) throw gone;
  if (link.userId) {
    const admins = await peopleInCompany(db, quote.customerId, 'quotes.answer');
    if (!admins.some(({ id }) => id === link.userId)) throw gone;
    audit.actor = { id: link.userId, companyId: quote.customerId };
  }
  audit.customerId = quote.customerId;
  return { link, quote };
}

@Injectable()
export class QuoteLinkHandlers {
  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  @Handle('mailQuote')
  async mail(work: RouteContext<'mailQuote'>): Reply<'mailQuote'> {
    const { id, email, name } = work.input;
    const quote = await requireQuote(work, id);
    checkAction(work.principal, quote, 'mail');
    const path = await mailLink(work, quote, { email, name, userId: null });
    if (this.settings.PARAPET_SMTP_URL) return { link: { email } };
    const { origin } = await work.call('brandingFor', { companyId: quote.customerId });
    return { link: { email, url: origin + path } };
  }

  @Handle('openQuoteLink')
  async open(work: RouteContext<'openQuoteLink'>): Reply<'openQuoteLink'> {
    const { link, quote } = await followLink(work, work.input.token);
    return { quote: await presentDocument(work, quote, 'customer'), recipient: link };
  }

  @Handle('answerQuoteLink')
  async answer(work: RouteContext<'answerQuoteLink'>): Reply<'answerQuoteLink'> {
    const { token, status, name, purchaseOrder = '', reason = '' } = work.input;
    const { link, quote } = await followLink(work, token, FOR_UPDATE);
    const accepts = status === 'accepted';
    checkStatus(quote, accepts ? 'accept' : 'decline');
    await (accepts ? acceptQuote : declineQuote)(work, quote, {
      by: name,
      email: link.email,
      via: 'link',
      purchaseOrder,
      reason,
    });
    const answered = await work.db.findOneByOrFail(Quote, { id: quote.id });
    return { quote: await presentDocument(work, answered, 'customer'), recipient: link };
  }
}
