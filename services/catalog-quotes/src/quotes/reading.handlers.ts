import { Injectable } from '@nestjs/common';
import { companyNameOf, requireCustomer } from '@parapet/access';
import { holds, type QuoteRow, type RouteInput } from '@parapet/contracts';
import { allOf, pageOf, query, queryOne, sql } from '@parapet/platform/database';
import { found, notSignedIn } from '@parapet/platform/failures';
import { Answer, Handle } from '@parapet/platform/service';
import type { CallContext, CallReply, Reply, RouteContext, UserWork } from '@parapet/platform/service';
import { sumOf } from '../pricing/price';
import { RENEWAL_DUE, subscriptionInScope } from '../subscriptions/rows';
import { presentQuote } from './present';
import { presentLine } from './present-line';
import { quoteInScope, requireQuote } from './store';

const CUSTOMER_NAME = companyNameOf('q.customer_id');

async function listQuotes(work: UserWork, input: RouteInput<'listQuotes'>): Reply<'listQuotes'> {
  if (input.customerId) await requireCustomer(work, input.customerId);
  const { count, rows } = await pageOf<QuoteRow>(work.db, input, {
    select: sql`q.id, q.reference, q.title, q.status, q.customer_id, ${CUSTOMER_NAME} AS customer_name, q.currency, q.total,
      q.requested, q.expires_on, q.created_at, q.sent_at`,
    from: sql`quotes q`,
    where: [
      quoteInScope(work.principal),
      input.customerId && sql`q.customer_id = ${input.customerId}`,
      input.status && sql`q.status = ${input.status}`,
    ],
    id: 'q.id',
    sorts: {
      reference: '(q.number, q.revision)',
      title: 'lower(q.title)',
      customerName: CUSTOMER_NAME,
      status: 'q.status',
      total: 'q.total',
      expiresOn: 'q.expires_on',
      createdAt: 'q.created_at',
      sentAt: 'q.sent_at',
    },
    defaultOrder: ['createdAt', 'DESC'],
    search: ['q.reference', 'q.title', CUSTOMER_NAME],
  });
  return { count, quotes: rows };
}

@Injectable()
export class QuoteReadingHandlers {
  @Handle('listQuotes')
  list(work: RouteContext<'listQuotes'>): Reply<'listQuotes'> {
    return listQuotes(work, work.input);
  }

  @Handle('listCustomerQuotes')
  listForCustomer(work: RouteContext<'listCustomerQuotes'>): Reply<'listCustomerQuotes'> {
    return listQuotes(work, work.input);
  }

  @Handle('getQuote')
  async get(work: RouteContext<'getQuote'>): Reply<'getQuote'> {
    return { quote: await presentQuote(work, await requireQuote(work, work.input.id)) };
  }

  @Handle('getQuotedService')
  async quotedService(work: RouteContext<'getQuotedService'>): Reply<'getQuotedService'> {
    const { id, serviceId } = work.input;
    const lines = (await requireQuote(work, id)).lines.filter((line) => line.serviceId === serviceId);
    const { name, questions } = found(lines[0], 'service');
    return {
      service: {
        id: serviceId,
        name,
        questions,
        lines: lines.map((line) => presentLine(line, work.principal.accountType)),
      },
    };
  }

  @Answer('salesSummary')
  async summary({ db, principal }: CallContext<'salesSummary'>): CallReply<'salesSummary'> {
    if (!principal) throw notSignedIn();
    const mayRead = !holds(principal, 'quotes.read') && sql`FALSE`;
    const groups = await query<{ status: string; currency: string; count: number; requested: number; total: number }>(
      db,
      sql`SELECT status, currency, count(*), count(*) FILTER (WHERE requested) AS requested, sum(total) AS total FROM quotes q
          WHERE ${allOf(quoteInScope(principal), mayRead)}
            AND (status IN ('draft', 'sent') OR (status = 'accepted' AND closed_at > now() - interval '30 days'))
          GROUP BY status, currency ORDER BY currency`,
    );
    const renewals = await queryOne<{ count: number }>(
      db,
      sql`SELECT count(*) FROM subscriptions s WHERE ${allOf(subscriptionInScope(principal), mayRead, RENEWAL_DUE)}`,
    );
    const having = (status: string): typeof groups => groups.filter((group) => group.status === status);
    const countOf = (status: string): number => sumOf(having(status).map(({ count }) => count));
    return {
      drafts: countOf('draft'),
      requested: sumOf(having('draft').map(({ requested }) => requested)),
      sent: countOf('sent'),
      sentValue: having('sent'),
      accepted: countOf('accepted'),
      acceptedValue: having('accepted'),
      renewalsDue: renewals?.count ?? 0,
    };
  }
}
