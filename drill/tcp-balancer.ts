import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

/** Hands each connection to the next of the loopback ports that are ready, as a Kubernetes Service does. */
export async function startTcpBalancer(readyPorts: () => number[]): Promise<{ port: number; stop: () => void }> {
  let turn = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const ports = readyPorts();
    const port = ports[turn++ % ports.length];
    if (!port) return void client.destroy();
    const replica = connect({ port, host: '127.0.0.1', noDelay: true });
    pipeline(client, replica, client, () => [client, replica].forEach((socket) => socket.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: (server.address() as AddressInfo).port, stop: () => void server.close() };
}
