import { routeEntries } from '@parapet/contracts';
import { instruments } from '@parapet/platform/telemetry';
import type { FastifyInstance } from 'fastify';

/** What nginx logs for a client that left before it was answered. */
const CLIENT_LEFT = 499;

/** Counts and traces every request. With metrics and tracing both off, it adds no hook at all. */
export function observeRequests(server: FastifyInstance): void {
  const { meter, tracer } = instruments;
  if (!meter && !tracer) return;
  const names = new Map<string, string>(
    routeEntries().map(([name, { method, path }]) => [`${method} /api${path.replace(/\{(\w+)\}/g, ':$1')}`, name]),
  );

  server.addHook('onRequest', ({ id: requestId, method, routeOptions, headers }, { raw: response }, done) => {
    const pattern = routeOptions.url ?? '';
    const name = names.get(`${method} ${pattern}`);
    const isStream = name === 'streamChanges';
    const traceparent = headers.traceparent?.toString();
    const span = name && !isStream && tracer?.startRequest({ name, method, pattern, requestId, traceparent });
    const startedAt = performance.now();
    // Unlike Fastify's onResponse, this also comes when the connection breaks.
    response.once('close', () => {
      const status = response.headersSent ? response.statusCode : CLIENT_LEFT;
      const seconds = name && !isStream ? (performance.now() - startedAt) / 1000 : undefined;
      meter?.countRequest(name ?? 'other', status, seconds);
      if (span) span.end({ status });
    });
    return span ? span.within(done) : done();
  });
}
