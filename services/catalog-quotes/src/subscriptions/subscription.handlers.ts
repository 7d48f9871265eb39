import { Injectable } from '@nestjs/common';
import { projectNameOf, requireCustomer } from '@parapet/access';
import { holds, shiftDay, spellDay, today, type RouteInput, type SubscriptionDetail } from '@parapet/contracts';
import { lockName, pageOf, query, sql, updateVersioned } from '@parapet/platform/database';
import { badField, conflict } from '@parapet/platform/failures';
import { Handle, Sweep, type Reply, type RouteContext, type UserWork, type Work } from '@parapet/platform/service';
import { isCustomer, requireOwnCustomer, sellerFor, stillTrading, tell } from '../parties';
import { termsOnSale } from '../plans/terms';
import { publishSubscription, saleOf, startSubscription } from './lifecycle';
import { CUSTOMER_NAME, readSubscription, RENEWAL_DUE, STATUS, SUBSCRIPTION_COLUMNS } from './rows';
import { seenBy, subscriptionInScope, type StoredRow } from './rows';
import { Subscription } from './subscription.entity';

const FURTHEST_START_DAYS = 3650;

async function listSubscriptions(work: UserWork, input: RouteInput<'listSubscriptions'>): Reply<'listSubscriptions'> {
  if (input.customerId) await requireCustomer(work, input.customerId);
  const { count, rows } = await pageOf<StoredRow>(work.db, input, {
    select: SUBSCRIPTION_COLUMNS,
    from: sql`subscriptions s`,
    where: [
      subscriptionInScope(work.principal),
      input.customerId && sql`s.customer_id = ${input.customerId}`,
      input.status && sql`${STATUS} = ${input.status}`,
    ],
    id: 's.id',
    sorts: {
      name: 'lower(s.name)',
      customerName: CUSTOMER_NAME,
      status: STATUS,
      startsOn: 's.starts_on',
      endsOn: 's.ends_on',
      price: 's.price',
    },
    defaultOrder: ['startsOn', 'DESC'],
    search: ['s.name', CUSTOMER_NAME],
  });
  return { count, subscriptions: rows.map((row) => seenBy(work.principal, row)) };
}

async function lockSubscription(work: UserWork, id: string): Promise<StoredRow> {
  await lockName(work.db, `subscription ${id}`);
  const row = await readSubscription(work.db, id, subscriptionInScope(work.principal));
  work.audit.customerId = row.customerId;
  if (!isCustomer(work.principal) && !(await stillTrading(work, row)))
    throw conflict('The customer has moved to another vendor, so only the customer can change this subscription.');
  return row;
}

const isRunning = ({ status }: StoredRow): boolean => status === 'active' || status === 'upcoming';

function newsOf(row: StoredRow, news: string, text?: string): Parameters<typeof tell>[2] {
  return {
    title: `The subscription "${row.name}" of ${row.customerName} ${news}`,
    text,
    path: `/app/subscriptions/${row.id}`,
  };
}

function tellBoth(work: Work, row: StoredRow, news: string, text?: string): Promise<void> {
  return tell(work, [row.vendorId, row.customerId], newsOf(row, news, text));
}

@Injectable()
export class SubscriptionHandlers {
  @Handle('listSubscriptions')
  list(work: RouteContext<'listSubscriptions'>): Reply<'listSubscriptions'> {
    return listSubscriptions(work, work.input);
  }

  @Handle('listCustomerSubscriptions')
  listForCustomer(work: RouteContext<'listCustomerSubscriptions'>): Reply<'listCustomerSubscriptions'> {
    return listSubscriptions(work, work.input);
  }

  @Handle('getSubscription')
  async get(work: RouteContext<'getSubscription'>): Reply<'getSubscription'> {
    const { db, principal, input } = work;
    const row = seenBy(principal, await readSubscription(db, input.id, subscriptionInScope(principal)));
    // A vendor that has lost the customer keeps the record of its sale, and learns nothing of what followed.
    if (!isCustomer(principal) && !(await stillTrading(work, row))) {
      return { subscription: { ...row, projects: [], creditsUsed: null, creditUses: [], actions: [] } };
    }
    const projects = await query<{ id: string; name: string }>(
      db,
      sql`SELECT * FROM (SELECT served.id, ${projectNameOf('served.id')} AS name FROM unnest(${row.projectIds}::uuid[]) AS served (id)) listed
          WHERE name IS NOT NULL ORDER BY name`,
    );
    const actions: SubscriptionDetail['actions'] = [];
    if (holds(principal, 'quotes.answer')) {
      if (row.plan && !row.renewalId && row.status !== 'cancelled') actions.push('renew');
      if (isRunning(row)) actions.push('cancel');
    }
    const credits = await work.call('creditsUsed', { subscriptionId: row.id }).catch((err: unknown) => {
      work.log.warn({ err }, 'could not read the credits used');
    });
    return {
      subscription: { ...row, projects, actions, creditsUsed: credits?.used ?? null, creditUses: credits?.uses ?? [] },
    };
  }

  @Handle('createSubscription')
  async create(work: RouteContext<'createSubscription'>): Reply<'createSubscription'> {
    const { id, planId, startsOn = today() } = work.input;
    const { vendorId } = await requireOwnCustomer(work, id);
    if (startsOn < shiftDay(today(), -FURTHEST_START_DAYS) || startsOn > shiftDay(today(), FURTHEST_START_DAYS)) {
      throw badField('startsOn', 'Must be within ten years of today.');
    }
    const sale = saleOf(await termsOnSale(work.db, vendorId, planId));
    const subscription = await startSubscription(work, { ...sale, vendorId, customerId: id, startsOn, projectIds: [] });
    await tellBoth(work, subscription, `starts on ${spellDay(startsOn)}`);
    return { subscription };
  }

  @Handle('renewSubscription')
  async renew(work: RouteContext<'renewSubscription'>): Reply<'renewSubscription'> {
    const {
      id,
      vendorId: soldBy,
      customerId,
      projectIds,
      plan,
      endsOn,
      status,
      renewalId,
    } = await lockSubscription(work, work.input.id);
    if (!plan || !endsOn) throw conflict('This subscription has no plan, so it has no term to renew.');
    if (status === 'cancelled') throw conflict('This subscription is cancelled.');
    if (renewalId) throw conflict('This subscription has already been renewed.');
    const vendorId = sellerFor(work.principal);
    const planId = work.input.planId ?? (vendorId === soldBy ? plan.id : undefined);
    if (!planId) throw badField('planId', "Choose one of your present vendor's plans.");
    const sale = saleOf(await termsOnSale(work.db, vendorId, planId));
    const startsOn = status === 'ended' ? today() : shiftDay(endsOn, 1);
    const subscription = await startSubscription(work, {
      ...sale,
      vendorId,
      customerId,
      projectIds,
      startsOn,
      renewedFromId: id,
    });
    await tellBoth(work, subscription, `was renewed from ${spellDay(startsOn)}`);
    return { subscription };
  }

  @Handle('cancelSubscription')
  async cancel(work: RouteContext<'cancelSubscription'>): Reply<'cancelSubscription'> {
    const { id, reason } = work.input;
    const row = await lockSubscription(work, id);
    if (!isRunning(row)) throw conflict(`This subscription is already ${row.status}.`);
    await updateVersioned(work.db, Subscription, { id }, { cancelledAt: new Date(), cancelReason: reason }, undefined);
    await tellBoth(work, row, 'was cancelled', reason);
    return { subscription: seenBy(work.principal, await publishSubscription(work, id)) };
  }

  @Sweep('renewal-reminders')
  async remind(work: Work): Promise<void> {
    const due = await query<StoredRow & { endsOn: string }>(
      work.db,
      sql`UPDATE subscriptions s SET reminded_at = now() WHERE s.reminded_at IS NULL AND ${RENEWAL_DUE} RETURNING ${SUBSCRIPTION_COLUMNS}`,
    );
    for (const row of due) {
      const told = (await stillTrading(work, row)) ? [row.vendorId, row.customerId] : [row.customerId];
      await tell(
        work,
        told,
        newsOf(row, `ends on ${spellDay(row.endsOn)}`, 'Renew it to keep its credits and retests.'),
      );
    }
  }
}
