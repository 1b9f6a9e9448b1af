import { once } from 'node:events';
import { connect, createServer } from 'node:net';

import { until } from './until.js';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function untilListening(what, port) {
  await until(`${what} to listen`, async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    return socket.destroy();
  });
}
