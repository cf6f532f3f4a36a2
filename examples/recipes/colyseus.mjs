// Rooms on Colyseus 0.18, which does the matchmaking, and spreads them over processes that share a Redis. It needs Node 22.
//   npm install @colyseus/core @colyseus/ws-transport @colyseus/redis-presence @colyseus/redis-driver @colyseus/sdk
//   await startServer(hearts, { port: 2567, redis: 'redis://127.0.0.1:6379', turnMs: 30_000 });
//
// A player, with Client from @colyseus/sdk:
//   const table = await new Client('ws://127.0.0.1:2567').joinOrCreate('hearts');
//   const client = createClient({ send: (text) => table.send('game', text) });
//   table.onMessage('game', client.receive);
//   table.send('ready');
// After table.onReconnect, or a reconnect with table.reconnectionToken, send 'ready' again.
import { Room, Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { createRoom } from 'stepcade/runtime';

const SECONDS_TO_RETURN = 120;

/** A Colyseus room that seats players in the order in which they join. `options` are those of `createRoom`. */
export function colyseusRoom(engine, options) {
  return class extends Room {
    game = createRoom(engine, options);
    freeSeats = engine.seats(engine.init(0, options.config)).filter((seat) => !options.bots?.[seat]);
    maxClients = this.freeSeats.length;
    /** By Colyseus's session, which outlasts a connection. */
    places = new Map();

    onCreate() {
      this.onMessage('ready', (client) => {
        const place = this.places.get(client.sessionId);
        place.link?.close();
        place.link = this.game.connect(place.seat, (text) => client.send('game', text));
      });
      this.onMessage('game', (client, text) => this.places.get(client.sessionId).link?.receive(text));
      this.setTimestep(() => this.game.frame(performance.now()));
    }

    onJoin(client) {
      this.places.set(client.sessionId, { seat: this.freeSeats.shift() });
      // A seat holds secrets, so one that is left is not handed on.
      if (this.freeSeats.length === 0) this.lock();
    }

    onDrop(client) {
      this.places.get(client.sessionId).link?.close();
      this.allowReconnection(client, SECONDS_TO_RETURN);
    }

    onLeave(client) {
      this.places.get(client.sessionId).link?.close();
      // Without that seat, the game could never start.
      if (this.freeSeats.length > 0) this.disconnect();
    }
  };
}

/** Starts one of the processes. Players reach it at `publicAddress`, whichever of them they asked. */
export async function startServer(engine, settings) {
  const { port, host = '127.0.0.1', publicAddress = `${host}:${port}`, redis, ...options } = settings;
  const server = new Server({
    transport: new WebSocketTransport(),
    presence: new RedisPresence(redis),
    driver: new RedisDriver(redis),
    publicAddress,
    greet: false,
  });
  server.define(engine.id, colyseusRoom(engine, options));
  await server.listen(port, host);
  return server;
}
