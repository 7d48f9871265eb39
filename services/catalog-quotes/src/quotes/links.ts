import { companyFacts } from '@parapet/access';
import { formatMoney, spellDay } from '@parapet/contracts';
import { hashToken, randomToken } from '@parapet/platform/secrets';
import type { Work } from '@parapet/platform/service';
import { QuoteLink } from './quote-link.entity';
import type { Quote } from './quote.entity';

/** Mails one person a link of their own, so that the answer says who gave it. Returns the link's path. */
export async function mailLink(
  work: Work,
  quote: Quote,
  to: Pick<QuoteLink, 'email' | 'name' | 'userId'>,
): Promise<string> {
  const token = randomToken();
  await work.db.insert(QuoteLink, { ...to, quoteId: quote.id, tokenHash: hashToken(token) });
  const vendor = await companyFacts(work.db, quote.vendorId);
  const path = `/quote?token=${token}&brand=${quote.vendorId}`;
  await work.emit('mail.requested', {
    to,
    companyId: quote.customerId,
    subject: `Quote ${quote.reference} from ${vendor?.name}`,
    paragraphs: [
      `${vendor?.name} has sent you a quote: ${quote.title}.`,
      `It comes to ${formatMoney(quote.total, quote.currency)}${quote.expiresOn ? ` and is valid until ${spellDay(quote.expiresOn)}` : ''}.`,
      'You can read, accept or decline it without signing in. Anyone who has this link can do so in your name.',
    ],
    action: { label: 'View the quote', path },
  });
  return path;
}
