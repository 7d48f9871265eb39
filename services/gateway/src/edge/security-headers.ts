import type { Settings } from '@parapet/platform/config';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

export function addSecurityHeaders(
  server: FastifyInstance,
  { PARAPET_BREACH_URL, PARAPET_PUBLIC_URL }: Settings,
): void {
  const self = "'self'";
  const breachLookup = PARAPET_BREACH_URL === 'off' ? [] : [new URL(PARAPET_BREACH_URL).origin];
  // Built once: Fastify's own plugin would build it twice for each request.
  const setHeaders = helmet({
    strictTransportSecurity: PARAPET_PUBLIC_URL.startsWith('https:') && { includeSubDomains: false },
    frameguard: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: [self],
        // The component library writes its styles into the page.
        styleSrc: [self, "'unsafe-inline'"],
        imgSrc: [self, 'data:', 'blob:'],
        fontSrc: [self, 'data:'],
        connectSrc: [self, ...breachLookup],
        workerSrc: [self],
        manifestSrc: [self],
        formAction: [self],
        baseUri: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
  });
  server.addHook('onRequest', (request, reply, done) => setHeaders(request.raw, reply.raw, () => done()));
}
