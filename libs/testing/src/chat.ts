import { CHAT_SOCKET_PATH } from '@parapet/contracts';
import { io } from 'socket.io-client';

/** A chat socket that remembers what it heard. */
export async function openChatSocket(origin, token) {
  const socket = io(origin, {
    path: CHAT_SOCKET_PATH,
    query: { token },
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
  });
  const events = [];
  socket.onAny((name, payload) => events.push([name, payload]));
  await new Promise((resolve, reject) =>
    socket
      .once('connect', () => resolve(undefined))
      .once('connect_error', reject)
      // A line that is cut during the handshake raises no connect_error.
      .once('disconnect', (reason) => reject(new Error(`The chat socket closed: ${reason}`))),
  );
  return {
    socket,
    ask: (action, ...payload) => socket.timeout(20_000).emitWithAck(action, ...payload),
    heard: (wanted) => events.filter(([name]) => name === wanted).map(([, payload]) => payload),
  };
}

export async function connectToChat(actor, origin = actor.origin) {
  return openChatSocket(origin, (await actor.call('getChatToken')).token);
}
