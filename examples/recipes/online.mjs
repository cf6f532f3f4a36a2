// A player or a spectator of an online versus match, through relay.mjs. The socket is a browser's, or one of ws.
//   const session = await join(new WebSocket('ws://127.0.0.1:8080/play'));
//   attach(session, window);
import { createSession } from 'stepcade/runtime';
import { keyMapFor, versus } from 'stepcade/tetromino/versus';

/** Resolves to a session once the relay has given the seed and the seat. `options` are further ones of the session. */
export function join(socket, options = {}) {
  return new Promise((resolve, reject) => {
    function begin({ data }) {
      const { seed, seat } = JSON.parse(data);
      const playing = seat === null ? {} : { player: seat, keys: keyMapFor(seat) };
      const send = (text) => socket.readyState === socket.OPEN && socket.send(text);
      const session = createSession(versus, { seed, send, ...playing, ...options });
      socket.addEventListener('message', (event) => {
        const { from, text } = JSON.parse(event.data);
        session.receive(text, from);
      });
      resolve(session);
    }
    socket.addEventListener('message', begin, { once: true });
    socket.addEventListener('error', () => reject(new Error(`Cannot reach the relay at ${socket.url}`)));
  });
}
