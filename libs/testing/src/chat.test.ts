import { once } from 'node:events';
import { createServer } from 'node:http';
import { CHAT_SOCKET_PATH } from '@parapet/contracts';
import { Server } from 'socket.io';
import { openChatSocket } from './chat';

test('a socket that is cut off before it is admitted fails to open', async () => {
  const server = createServer();
  const chat = new Server(server, { path: CHAT_SOCKET_PATH }).use((socket) => void socket.conn.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await expect(openChatSocket(`http://127.0.0.1:${server.address().port}`, 'token')).rejects.toThrow('closed');
  } finally {
    await chat.close();
  }
});
