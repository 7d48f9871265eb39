import { isIP } from 'node:net';

/**
 * Whom a certificate must name. Left to themselves, the Redis clients send no name, which a server behind a shared
 * proxy needs, and the NATS client checks a server known by its IP address against "localhost".
 */
export function tlsIdentityOf(url: string): { host: string; servername?: string } {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '');
  return isIP(host) ? { host } : { host, servername: host };
}

/** A client's own message, such as "unable to verify the first certificate", does not say which server it means. */
export function failToConnect(variable: 'DATABASE_URL' | 'NATS_URL'): (error: Error & { code?: string }) => never {
  return (error) => {
    const cause = error.message || error.code;
    const remedy = /certificate/.test(error.message) ? ' To trust a private authority, set NODE_EXTRA_CA_CERTS.' : '';
    throw Object.assign(error, { message: `Cannot connect to the server in ${variable}: ${cause}.${remedy}` });
  };
}
