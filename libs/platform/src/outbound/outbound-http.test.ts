import { createServer } from 'node:http';
import fc from 'fast-check';
import { isReachable, OutboundHttp } from './outbound-http';

const byte = fc.integer({ min: 0, max: 255 });

describe('which addresses may be called', () => {
  it('refuses every private, loopback and link-local one, however it is written', () => {
    const privateAddress = fc.tuple(
      fc.constantFrom('10.0', '127.0', '169.254', '172.16', '172.31', '192.168', '100.64', '0.0'),
      byte,
      byte,
    );
    const property = fc.property(
      privateAddress,
      fc.constantFrom('', '::ffff:'),
      (parts, prefix) => !isReachable(prefix + parts.join('.'), []),
    );
    fc.assert(property, { seed: 1 });
    expect(['::1', '::', 'fe80::1', 'fd00::1', '64:ff9b::a00:1'].filter((address) => isReachable(address, []))).toEqual(
      [],
    );
  });

  it('admits public ones, and the ranges that the operator allows', () => {
    expect(isReachable('93.184.216.34', [])).toBe(true);
    expect(['10.1.2.3', '10.2.0.1', 'fd00::1'].map((address) => isReachable(address, ['10.1.0.0/16']))).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('a call', () => {
  const paths = [];
  const server = createServer((request, response) => {
    if (request.url.endsWith('/silent')) return;
    paths.push(request.url);
    response.writeHead(302, { location: '/elsewhere', connection: 'close' }).end();
  });
  const at = (host) => `http://${host}:${server.address().port}/hook`;
  beforeAll((done) => void server.listen(0, '127.0.0.1', done));
  afterAll((done) => server.close(done).closeAllConnections());

  it.each(['127.0.0.1', 'localhost'])('to %s is refused unless allowed', async (host) => {
    await expect(new OutboundHttp([]).fetch(at(host))).rejects.toMatchObject({ code: 'address_refused' });
    expect(paths).toEqual([]);
  });

  it('is given up when no answer comes', async () => {
    const call = new OutboundHttp(['127.0.0.0/8'], 100).fetch(`${at('127.0.0.1')}/silent`);
    await expect(call).rejects.toMatchObject({ name: 'TimeoutError' });
  });

  it('follows no redirect', async () => {
    expect((await new OutboundHttp(['127.0.0.0/8']).fetch(at('127.0.0.1'))).status).toBe(302);
    expect(paths).toEqual(['/hook']);
  });
});
