// Reading one finding and saving findings on the full database, beside two bare servers, and how soon events apply.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { eventually, type Instance } from '@parapet/testing';
import { withBusiness, type Business } from './support/business';
import { autosaves, draftsOfOperator } from './support/editing';
import { load, requestOf, verdict, type Request } from './support/measure';

/** On two cores, V8 takes this long to compile the whole path. */
const WARM_UP = { duration: 25 };
const MEASURED = { duration: 10 };

async function rateOf(label: string, origin: string, request: Request | (() => Request)): Promise<number> {
  await load(origin, request, WARM_UP);
  const { rate, median, p95 } = await load(origin, request, MEASURED);
  console.log(`${label}: ${rate.toFixed(0)} a second; median ${median.toFixed(1)} ms, 95% ${p95.toFixed(1)} ms`);
  return rate;
}

function compare(label: string, rate: number, yardstick: number, target: number): void {
  console.log(
    `  1/${(yardstick / rate).toFixed(1)} of ${label} (target 1/${target}): ${verdict(rate * target >= yardstick)}`,
  );
}

async function yardsticks(instance: Instance, findingId: string): Promise<{ http: number; fastify: number }> {
  const child = fork(join(__dirname, 'support/bare-servers.mjs'), { env: instance.env, execArgv: [] });
  try {
    const [origins] = await once(child, 'message');
    return {
      http: await rateOf('Bare node:http, 10 KB', origins.http, { path: '/' }),
      fastify: await rateOf('Bare Fastify with pg', origins.fastify, { path: `/${findingId}` }),
    };
  } finally {
    child.disconnect();
  }
}

/** Each write sends an audit event. Its delay runs from before the write's commit to the transaction that applies it. */
async function eventDelays(instance: Instance, since: Date): Promise<void> {
  await eventually(async () => !(await instance.sql('SELECT FROM ai_findings.outbox LIMIT 1')).length, {
    timeout: 120_000,
  });
  const [{ events, p99 }] = await instance.sql<{ events: string; p99: number }>(
    `SELECT count(*) AS events, percentile_disc(0.99) WITHIN GROUP (ORDER BY date_part('epoch', applied_at - occurred_at) * 1000) AS p99
     FROM notifications.audit_entries JOIN notifications.inbox USING (id) WHERE occurred_at >= $1`,
    [since],
  );
  console.log(`  99% of ${events} events applied within ${p99.toFixed(0)} ms (target 250): ${verdict(p99 <= 250)}`);
}

async function measure({ instance, as: { operator } }: Business): Promise<void> {
  const ids = await draftsOfOperator(instance, operator);
  const bare = await yardsticks(instance, ids[0]);
  const reads = await rateOf('Read one finding', instance.origin, requestOf(operator, 'getFinding', { id: ids[0] }));
  compare('bare Fastify with pg', reads, bare.fastify, 6);
  compare('bare node:http', reads, bare.http, 22);
  const since = new Date();
  compare('the read rate', await rateOf('Save a finding', instance.origin, autosaves(operator, ids)), reads, 2);
  await eventDelays(instance, since);
}

void withBusiness('full', measure);
