import { randomUUID } from 'node:crypto';
import { WebSocketServer } from 'ws';

const MOST_BYTES = 256 * 1024;

/** Relays one match. The first two who connect to /play get the seats, and all others watch. */
export function startRelay({ port, host = '127.0.0.1', seed = randomUUID() }) {
  const freeSeats = ['1', '2'];
  const server = new WebSocketServer({ host, port, maxPayload: MOST_BYTES });
  server.on('connection', (socket, request) => {
    const seat = (request.url === '/play' && freeSeats.shift()) || null;
    socket.send(JSON.stringify({ seed, seat }));
    socket.on('error', () => socket.terminate());
    socket.on('close', () => seat && freeSeats.push(seat)); // so that a player who reloads gets it back
    socket.on('message', (data) => {
      // The relay says who sent it, so nobody can speak for another seat.
      const stamped = JSON.stringify({ from: seat, text: data.toString() });
      for (const other of server.clients) {
        // Sessions make up for lost messages, so nothing need pile up for a slow reader.
        if (other !== socket && other.bufferedAmount < MOST_BYTES) other.send(stamped);
      }
    });
  });
  return server;
}
