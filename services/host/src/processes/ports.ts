import { randomInt } from 'node:crypto';
import { connect, createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** The error code that listening there would give, if any. */
function listenFault(port: number, host: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const server = createServer();
    server.once('error', (error: NodeJS.ErrnoException) => resolve(error.code ?? error.message));
    server.listen(port, host, () => server.close(() => resolve(undefined)));
  });
}

/** The gateway opens its port last, so that one is still free while the others are chosen. */
const handedOut = new Set([Number(process.env.PARAPET_PORT)]);

/** A port below the range that outgoing connections use, so that none takes it while its server starts or restarts. */
export async function freePort(): Promise<number> {
  for (let attempt = 0; attempt < 100; attempt++) {
    const port = randomInt(12_000, 32_000);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    if (!(await listenFault(port, LOOPBACK))) return port;
  }
  throw new Error(`No port on ${LOOPBACK} could be opened: check that the loopback interface is up.`);
}

export async function assertCanListen(portText: string, host: string): Promise<void> {
  const port = Number(portText);
  if (!Number.isInteger(port) || port < 1 || port > 65_535) {
    throw new Error(`PARAPET_PORT is "${portText}": set it to a number from 1 to 65535.`);
  }
  const fault = await listenFault(port, host);
  if (fault === 'EADDRINUSE') {
    throw new Error(`Port ${port} is taken: stop the program that uses it, or set PARAPET_PORT to another port.`);
  }
  if (fault === 'EACCES') throw new Error(`This user may not open port ${port}: set PARAPET_PORT to 1024 or above.`);
  if (fault) throw new Error(`Cannot listen on ${host} (${fault}): set PARAPET_HOST to an address of this machine.`);
}

export function acceptsConnections(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, LOOPBACK, () => {
      socket.destroy();
      resolve(true);
    });
    socket.once('error', () => resolve(false));
  });
}
