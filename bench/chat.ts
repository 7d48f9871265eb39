// 2,000 sockets in 1,000 chats about projects exchange 200 messages a second, through the gateway, on the full database.
import { setTimeout as sleep } from 'node:timers/promises';
import { SESSION_COOKIE } from '@parapet/contracts';
import { hashToken, randomToken } from '@parapet/platform/secrets';
import { Actor, addAccount, addPartner, addStaff, connectToChat } from '@parapet/testing';
import type { Instance } from '@parapet/testing';
import { withBusiness, type Business } from './support/business';

const VENDORS = 10;
const CHATS_EACH = 100;
const MESSAGES_A_SECOND = 200;
const WARM_UP_SECONDS = 3;
const MEASURED_SECONDS = 15;

type Peer = Awaited<ReturnType<typeof connectToChat>>;
type Pair = { chatId: string; peers: Peer[] };

/** A signed-in copy of a user, made in SQL because 2,000 passwords would take long to hash. */
async function copiesOf(instance: Instance, { id }: Actor): Promise<Actor[]> {
  const tokens = new Map(Array.from({ length: CHATS_EACH }, randomToken).map((token) => [hashToken(token), token]));
  const rows = await instance.sql<{ user_id: string; token_hash: string }>(
    `WITH copies AS (
       INSERT INTO identity.users (company_id, email, name, roles, all_projects, status)
       SELECT company_id, hash || '@example.test', hash, roles, all_projects, status
       FROM identity.users, unnest($2::text[]) hash WHERE id = $1 RETURNING *)
     INSERT INTO identity.sign_ins (user_id, company_id, token_hash, via, verified, name, address, last_used_at, expires_at)
     SELECT id, company_id, name, 'session', true, '', '', now(), now() + interval '1 hour' FROM copies
     RETURNING user_id, token_hash`,
    [id, [...tokens.keys()]],
  );
  return rows.map((row) =>
    Object.assign(new Actor(instance.origin), {
      id: row.user_id,
      cookies: new Map([[SESSION_COOKIE, tokens.get(row.token_hash)]]),
    }),
  );
}

async function pairsOfOneVendor(instance: Instance, operator: Actor): Promise<Pair[]> {
  const { admin, owner, customer, project } = await addAccount(await addPartner(operator));
  const [askers, engineers] = [
    await copiesOf(instance, owner),
    await copiesOf(instance, await addStaff(admin, 'engineer', { allProjects: true })),
  ];
  const chats = await instance.sql<{ id: string }>(
    `INSERT INTO chat_gateway.chats (customer_id, vendor_id, project_id, topic, user_id, partner_ids)
     SELECT $1, $2, $3, 'Benchmark', asker, ARRAY[engineer] FROM unnest($4::uuid[], $5::uuid[]) pairs (asker, engineer) RETURNING id`,
    [customer.id, admin.companyId, project.id, askers.map(({ id }) => id), engineers.map(({ id }) => id)],
  );
  return Promise.all(
    chats.map(async ({ id }, n) => ({
      chatId: id,
      peers: [await connectToChat(askers[n]), await connectToChat(engineers[n])],
    })),
  );
}

/** From the moment that a message was due to be sent to its arrival at the other person. */
async function exchange(pairs: Pair[], seconds: number): Promise<{ sent: number; delays: number[] }> {
  const delays: number[] = [];
  const hear = ({ self, message }: { self: boolean; message: string }): unknown =>
    self || delays.push(performance.now() - Number(message));
  for (const { socket } of pairs.flatMap(({ peers }) => peers)) socket.off('add').on('add', hear);
  const [began, sent] = [performance.now(), seconds * MESSAGES_A_SECOND];
  for (let n = 0; n < sent; n++) {
    const due = began + (n * 1000) / MESSAGES_A_SECOND;
    if (due > performance.now()) await sleep(due - performance.now());
    const { chatId, peers } = pairs[(n * 7) % pairs.length];
    peers[Math.floor(n / pairs.length) % 2].socket.emit('message', { chatId, text: String(due) });
  }
  for (let waits = 0; delays.length < sent && waits < 100; waits++) await sleep(100);
  return { sent, delays: delays.sort((a, b) => a - b) };
}

async function measure({ instance, as: { operator } }: Business): Promise<void> {
  const pairs: Pair[] = [];
  try {
    while (pairs.length < VENDORS * CHATS_EACH) pairs.push(...(await pairsOfOneVendor(instance, operator)));
    await instance.sql('ANALYZE identity.users, identity.sign_ins, chat_gateway.chats');
    await exchange(pairs, WARM_UP_SECONDS);
    const { sent, delays } = await exchange(pairs, MEASURED_SECONDS);
    const within = (share: number): string => `${delays[Math.ceil(delays.length * share) - 1].toFixed(0)} ms`;
    const connected = pairs.flatMap(({ peers }) => peers).filter(({ socket }) => socket.connected).length;
    console.log(
      `${connected} sockets, ${sent} messages at ${MESSAGES_A_SECOND} a second, ${sent - delays.length} lost`,
    );
    console.log(`Delivered: median ${within(0.5)}, 99% ${within(0.99)} (target 100 ms), slowest ${within(1)}`);
  } finally {
    for (const { socket } of pairs.flatMap(({ peers }) => peers)) socket.close();
  }
}

// Making its users would pass the limit on attempts from one address.
void withBusiness('full', measure, { PARAPET_RATE_LIMIT: '0' });
