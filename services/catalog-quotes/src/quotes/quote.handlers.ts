import { Injectable } from '@nestjs/common';
import type { Principal, QuoteDecision } from '@parapet/contracts';
import { forbidden, staleVersion } from '@parapet/platform/failures';
import { Handle, type Reply, type RouteContext } from '@parapet/platform/service';
import { isCustomer, requireOwnCustomer, sellerFor } from '../parties';
import { acceptQuote, checkTrading, closeQuote, declineQuote, tellOfQuote } from './closing';
import { composeQuote } from './compose';
import { createDraft, editDraft, startRevision } from './drafts';
import { presentQuote } from './present';
import { presentLine } from './present-line';
import { handoverOf } from './projects';
import { Quote } from './quote.entity';
import { sendQuote } from './sending';
import { announceQuote, FOR_UPDATE, requireQuote } from './store';
import { checkAction } from './workflow';

const ACTION_TO = { sent: 'send', declined: 'decline', withdrawn: 'withdraw' } as const;

function decisionBy(principal: Principal, { purchaseOrder = '', reason = '' }): QuoteDecision {
  return {
    by: principal.name,
    email: principal.email,
    via: isCustomer(principal) ? 'portal' : 'sales',
    purchaseOrder,
    reason,
  };
}

@Injectable()
export class QuoteHandlers {
  @Handle('previewQuote')
  async preview(work: RouteContext<'previewQuote'>): Reply<'previewQuote'> {
    const { pricing, faults } = await composeQuote(work, work.input);
    return {
      pricing: { ...pricing, lines: pricing.lines.map((line) => presentLine(line, work.principal.accountType)) },
      faults,
    };
  }

  @Handle('createQuote')
  async create(work: RouteContext<'createQuote'>): Reply<'createQuote'> {
    const { id, vendorId } = await requireOwnCustomer(work, work.input.id);
    return { quote: await presentQuote(work, await createDraft(work, vendorId, id, work.input)) };
  }

  @Handle('requestQuote')
  async request(work: RouteContext<'requestQuote'>): Reply<'requestQuote'> {
    const { principal, input } = work;
    if (!isCustomer(principal)) throw forbidden('Only a customer asks for a quote.');
    work.audit.customerId = principal.companyId;
    const origin = { requested: true, requestMessage: input.message };
    const quote = await createDraft(work, sellerFor(principal), principal.companyId, { lines: input.lines }, origin);
    await tellOfQuote(work, quote, [quote.vendorId], `was requested by ${principal.name}`, quote.title);
    return { quoteRequest: quote };
  }

  @Handle('updateQuote')
  async update(work: RouteContext<'updateQuote'>): Reply<'updateQuote'> {
    const { principal } = work;
    const { id, version, status, reason, ...changes } = work.input;
    let quote = await requireQuote(work, id, FOR_UPDATE);
    const edits = !status || Object.keys(changes).length > 0;
    if (edits) checkAction(principal, quote, 'edit');
    if (status) checkAction(principal, quote, ACTION_TO[status]);
    if (version !== undefined && version !== quote.version)
      throw staleVersion({ quote: await presentQuote(work, quote) });
    await checkTrading(work, quote);

    if (edits) quote = await editDraft(work, quote, changes);
    if (status === 'sent') quote = await sendQuote(work, quote);
    if (status === 'declined') quote = await declineQuote(work, quote, decisionBy(principal, { reason }));
    if (status === 'withdrawn') {
      await tellOfQuote(work, quote, [quote.customerId], 'was withdrawn', reason);
      quote = await closeQuote(work, quote, 'withdrawn', decisionBy(principal, { reason }));
    }
    return { quote: await presentQuote(work, quote) };
  }

  @Handle('deleteQuote')
  async remove(work: RouteContext<'deleteQuote'>): Reply<'deleteQuote'> {
    const quote = await requireQuote(work, work.input.id, FOR_UPDATE);
    checkAction(work.principal, quote, 'delete');
    await work.db.delete(Quote, { id: quote.id });
    if (quote.request) await work.emit('quote.closed', handoverOf(quote));
    announceQuote(work, quote);
    return {};
  }

  @Handle('reviseQuote')
  async revise(work: RouteContext<'reviseQuote'>): Reply<'reviseQuote'> {
    const quote = await requireQuote(work, work.input.id, FOR_UPDATE);
    checkAction(work.principal, quote, 'revise');
    await checkTrading(work, quote);
    return { quote: await presentQuote(work, await startRevision(work, quote)) };
  }

  @Handle('acceptQuote')
  async accept(work: RouteContext<'acceptQuote'>): Reply<'acceptQuote'> {
    const { id, planId, purchaseOrder } = work.input;
    const quote = await requireQuote(work, id, FOR_UPDATE);
    checkAction(work.principal, quote, 'accept');
    return { subscription: await acceptQuote(work, quote, decisionBy(work.principal, { purchaseOrder }), planId) };
  }
}
