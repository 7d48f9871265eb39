// Behind TLS a cookie's name takes a prefix with which browsers let no other host set it, not even a sibling domain.
import cookie from '@fastify/cookie';
import { SESSION_COOKIE } from '@parapet/contracts';
import type { Settings } from '@parapet/platform/config';
import type { Cookie } from '@parapet/platform/messaging';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

const HOST_PREFIX = '__Host-';

const isSecure = ({ protocol }: FastifyRequest, { PARAPET_PUBLIC_URL }: Settings): boolean =>
  protocol === 'https' || PARAPET_PUBLIC_URL.startsWith('https:');

/** Handlers see each cookie under its plain name. */
export async function readCookies(server: FastifyInstance, settings: Settings): Promise<void> {
  await server.register(cookie);
  server.addHook('onRequest', (request, _, done) => {
    const { cookies, headers } = request;
    // Only a browser can have had a session planted in it. A script may go on using the plain name.
    if (headers['sec-fetch-site'] && isSecure(request, settings)) cookies[SESSION_COOKIE] = undefined;
    for (const [name, value] of Object.entries(cookies))
      if (name.startsWith(HOST_PREFIX)) cookies[name.slice(HOST_PREFIX.length)] = value;
    done();
  });
}

export function setCookie(reply: FastifyReply, settings: Settings, { name, value, maxAgeSeconds }: Cookie): void {
  const secure = isSecure(reply.request, settings);
  const options = { httpOnly: true, sameSite: 'lax', secure, path: '/', maxAge: value ? maxAgeSeconds : 0 } as const;
  reply.setCookie(secure ? HOST_PREFIX + name : name, value, options);
}
