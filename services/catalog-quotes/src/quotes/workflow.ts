// Who may do what to a quote, and when. The server checks moves against this, and the console draws its buttons from it.
import { holds, QUOTE_ACTIONS, today } from '@parapet/contracts';
import type { Permission, Principal, QuoteAction, QuoteStatus } from '@parapet/contracts';
import { conflict, forbidden } from '@parapet/platform/failures';
import type { Quote } from './quote.entity';

type State = Pick<Quote, 'status' | 'expiresOn'>;

const WORKFLOW: Record<QuoteAction, { from: QuoteStatus[]; by: Permission; done: string }> = {
  edit: { from: ['draft'], by: 'quotes.manage', done: 'changed' },
  send: { from: ['draft'], by: 'quotes.manage', done: 'sent' },
  delete: { from: ['draft'], by: 'quotes.manage', done: 'deleted' },
  accept: { from: ['sent'], by: 'quotes.answer', done: 'accepted' },
  decline: { from: ['sent'], by: 'quotes.answer', done: 'declined' },
  withdraw: { from: ['sent'], by: 'quotes.manage', done: 'withdrawn' },
  mail: { from: ['sent'], by: 'quotes.manage', done: 'mailed' },
  revise: { from: ['sent', 'declined', 'expired', 'withdrawn'], by: 'quotes.manage', done: 'revised' },
};

/** A quote is expired from the day after its last, even before the sweep has closed it. */
export function statusOf({ status, expiresOn }: State): QuoteStatus {
  return status === 'sent' && expiresOn !== null && expiresOn < today() ? 'expired' : status;
}

export function actionsFor(principal: Principal, quote: State): QuoteAction[] {
  return QUOTE_ACTIONS.filter(
    (action) => holds(principal, WORKFLOW[action].by) && WORKFLOW[action].from.includes(statusOf(quote)),
  );
}

export function checkStatus(quote: State, action: QuoteAction): void {
  const [status, { from, done }] = [statusOf(quote), WORKFLOW[action]];
  if (from.includes(status)) return;
  const remedy = action === 'edit' && WORKFLOW.revise.from.includes(status) ? ' Start a revision instead.' : '';
  throw conflict(
    `This quote is ${status === 'draft' ? 'a draft' : `already ${status}`}, so it cannot be ${done}.${remedy}`,
  );
}

export function checkAction(principal: Principal, quote: State, action: QuoteAction): void {
  if (!holds(principal, WORKFLOW[action].by)) throw forbidden();
  checkStatus(quote, action);
}
