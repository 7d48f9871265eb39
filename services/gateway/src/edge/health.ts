import type { ServiceName } from '@parapet/contracts';
import { SUBJECTS } from '@parapet/platform/messaging';
import type { FastifyInstance } from 'fastify';
import type { Connections } from '../connections';

const PROBE_TIMEOUT_MS = 2000;

export async function isAnswering(
  { requester }: Connections,
  service: ServiceName,
  process: 'service' | 'worker',
): Promise<boolean> {
  const answer = await requester.nats
    .request(SUBJECTS.health(service, process), '', { timeout: PROBE_TIMEOUT_MS })
    .catch(() => undefined);
  return answer?.string() === 'ok';
}

async function silentParts(connections: Connections, services: readonly ServiceName[]): Promise<string[]> {
  const probes = services.flatMap((service) =>
    (['service', 'worker'] as const).map(async (process) =>
      (await isAnswering(connections, service, process)) ? [] : [`${service} ${process}`],
    ),
  );
  return (await Promise.all(probes)).flat();
}

export function serveHealth(server: FastifyInstance, connections: Connections, services: readonly ServiceName[]): void {
  server.get('/healthz', async () => ({ success: true }));
  server.get('/readyz', async (_, reply) => {
    const waitingFor = await silentParts(connections, services);
    return reply.status(waitingFor.length ? 503 : 200).send({ success: !waitingFor.length, waitingFor });
  });
}
