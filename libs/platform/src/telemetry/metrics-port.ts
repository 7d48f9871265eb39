import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { errorCode } from '../failures';
import type { Metrics } from './metrics';

export type ProcessState = 'starting' | 'ready' | 'draining';

function reply(response: ServerResponse, status: number, body: string, type = 'text/plain; charset=utf-8'): void {
  response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
}

/**
 * Serves /metrics, and the probes of this one process. Neither probe asks a server: a process reconnects by itself,
 * and an outage that made every replica unready would also take away the console and its explanation.
 */
export async function openMetricsPort(
  port: number,
  host: string,
  metrics: Metrics,
  stateNow: () => ProcessState,
): Promise<Server> {
  const server = createServer(({ url = '' }, response) => {
    const [path] = url.split('?');
    const state = stateNow();
    if (path === '/healthz') return reply(response, 200, 'alive\n');
    if (path === '/readyz') return reply(response, state === 'ready' ? 200 : 503, `${state}\n`);
    if (path !== '/metrics') return reply(response, 404, 'This port serves /metrics, /healthz and /readyz.\n');
    metrics.scrape().then(
      (text) => reply(response, 200, text, metrics.contentType),
      () => reply(response, 500, 'The metrics could not be gathered.\n'),
    );
  });
  await once(server.listen(port, host), 'listening').catch((cause: unknown) => {
    const advice = 'give each process a free port with PARAPET_METRICS_PORT';
    throw new Error(`Cannot serve metrics on ${host}, port ${port} (${errorCode(cause)}): ${advice}.`, { cause });
  });
  return server;
}
