import {
  SERVICE_NAMES,
  type RouteName,
  type RouteResponse,
  type ServiceHealth,
  type ServiceName,
} from '@parapet/contracts';
import { answers, tryReading } from '@parapet/platform/telemetry';
import type { Connections } from '../connections';
import { isAnswering } from '../edge/health';
import type { OwnRoute, OwnRouteContext } from './own-route';

async function isRedisUp({ settings, log }: Connections): Promise<boolean> {
  const { redisClient } = await import('@parapet/platform/redis');
  const redis = redisClient(settings, log.child({}, { level: 'silent' }));
  return answers(() => redis.ping()).finally(() => redis.destroy());
}

export const getSystemHealth: OwnRoute<'getSystemHealth'> = async ({ connections, forwarder, request }) => {
  async function healthOf(name: ServiceName): Promise<ServiceHealth> {
    const [isUp, isWorkerUp, reply] = await Promise.all([
      isAnswering(connections, name, 'service'),
      isAnswering(connections, name, 'worker'),
      tryReading(() => forwarder.ask('getBacklog', { service: name }, request, name)),
    ]);
    const backlog = reply?.status === 200 ? (JSON.parse(reply.body) as RouteResponse<'getBacklog'>).backlog : null;
    return { name, isUp, isWorkerUp, backlog };
  }

  const [postgres, nats, redis, services] = await Promise.all([
    answers(() => connections.dataSource.query('SELECT 1')),
    answers(() => connections.requester.nats.rtt()),
    isRedisUp(connections),
    Promise.all(SERVICE_NAMES.map(healthOf)),
  ]);
  return { health: { servers: { postgres, nats, redis }, services } };
};

type Passing = Pick<OwnRouteContext<RouteName>, 'forwarder' | 'request' | 'reply'> & {
  input: { service: ServiceName };
};

/** For a route that every service answers. */
export function passToNamedService(name: RouteName): (context: Passing) => Promise<undefined> {
  return async ({ forwarder, input, request, reply }) => {
    await forwarder.relay(name, await forwarder.ask(name, input, request, input.service), reply);
    return undefined;
  };
}
