import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { until } from './until.js';

/** Below those that the system hands out, which any connection could take before its program listens. */
const PORTS = [20_000, 32_000];

/** A TCP port that stays free. Holding its UDP twin keeps the tests in other processes off it. */
export function freePort() {
  return until('a free port', async () => {
    const port = randomInt(...PORTS);
    await once(createSocket('udp4').unref().bind(port, '127.0.0.1'), 'listening');
    const server = createServer().listen(port, '127.0.0.1');
    await once(server, 'listening');
    await once(server.close(), 'close');
    return port;
  });
}

export async function untilListening(what, port) {
  await until(`${what} to listen`, async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    return socket.destroy();
  });
}
