import { startSmtpServer } from '@parapet/testing';
import { generate } from 'selfsigned';
import { transmit } from './smtp';

const extensions = [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }];
const { private: key, cert } = generate([{ name: 'commonName', value: 'Test mail server' }], {
  keySize: 2048,
  algorithm: 'sha256',
  extensions,
});
const send = (url) => transmit(url, { from: 'a@example.test', to: 'b@example.test', subject: 'Sealed' }, console);

let server;
afterEach(() => server.stop());

it.each([
  ['TLS from the start', true],
  ['STARTTLS', false],
])('sends over %s, but only to a server whose certificate it trusts', async (_, secure) => {
  server = await startSmtpServer({ key, cert, secure });
  await expect(send(`${server.url}?requireTLS=true`)).rejects.toThrow(/self.signed certificate/);
  expect(server.offered).toEqual([]);
  await send(`${server.url}?requireTLS=true&tls.ca=${encodeURIComponent(cert)}`);
  expect(server.mails).toMatchObject([{ subject: 'Sealed' }]);
});

it('sends nothing in the clear when TLS is required and not offered', async () => {
  server = await startSmtpServer();
  await expect(send(`${server.url}?requireTLS=true`)).rejects.toThrow('ETLS');
  expect(server.offered).toEqual([]);
});
