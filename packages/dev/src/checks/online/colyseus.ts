// The Colyseus recipe, in two processes that share a Redis.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, start } from '../processes';
import { freePort, startQueueServer } from '../servers';

export const COLYSEUS = [
  '@colyseus/core@0.18.17',
  '@colyseus/redis-driver@0.18.3',
  '@colyseus/redis-presence@0.18.5',
  '@colyseus/sdk@0.18.4',
  '@colyseus/ws-transport@0.18.4',
  'node@22.24.0',
];

const SERVER = `
import { hearts } from './hearts.mjs';
import { startServer } from './node_modules/stepcade/examples/recipes/colyseus.mjs';
await startServer(hearts, { port: Number(process.argv[2]), redis: process.argv[3] });
console.log('Listening');
`;

/** Sixteen players ask the two processes by turns. In mid-game each loses its connection, and comes back. */
const PLAYERS = `
import { Client } from '@colyseus/sdk';
import { createClient } from 'stepcade/runtime';

// No game ends before the last room is opened, which Colyseus puts in the process that has the fewest.
const everyoneHasJoined = Promise.withResolvers();

async function join(port) {
  const colyseus = new Client('ws://127.0.0.1:' + port);
  let table;
  const client = createClient({ send: (text) => table.send('game', text) });
  function sit(joined) {
    table = joined;
    table.reconnection.enabled = false;
    table.onMessage('game', client.receive);
    everyoneHasJoined.promise.then(() => table.send('ready'));
  }
  sit(await colyseus.joinOrCreate('hearts'));
  let hasDropped = false;
  client.subscribe(async () => {
    const { seat, view, legal, over, winners } = client.getSnapshot();
    if (over) {
      console.log(JSON.stringify({ room: table.roomId, at: new URL(table.connection.url).port, seat, winners }));
      table.leave();
    } else if (view.gone.length >= 20 && legal.length > 0 && !hasDropped) {
      hasDropped = true;
      await table.leave(false);
      sit(await colyseus.reconnect(table.reconnectionToken));
    } else if (legal.length > 0) client.dispatch(legal[0]);
  });
}
for (let player = 0; player < 16; player++) {
  await join(process.argv[2 + (player % 2)]);
  // A process tells the others its count of rooms once a second.
  if (player % 4 === 3) await new Promise((resolve) => setTimeout(resolve, 1500));
}
everyoneHasJoined.resolve();
`;

export async function playOnColyseus(): Promise<void> {
  const node = join(folder, 'node_modules/.bin/node');
  writeFileSync(join(folder, 'colyseus-server.mjs'), SERVER);
  writeFileSync(join(folder, 'players.mjs'), PLAYERS);
  const redis = await startQueueServer();
  const ports = [`${await freePort()}`, `${await freePort()}`];
  for (const port of ports) {
    await start(node, ['colyseus-server.mjs', port, `redis://127.0.0.1:${redis.port}`]).says('stdout', /Listening/);
  }
  const players = start(node, ['players.mjs', ...ports]);
  setTimeout(players.kill, 60_000).unref();
  const { code, stdout, stderr } = await players.ended;
  assert.equal(code, 0, stderr);

  const ends: Record<string, unknown>[] = JSON.parse(`[${stdout.trim().split('\n')}]`);
  const distinct = (...fields: string[]) => new Set(ends.map((end) => fields.map((field) => end[field]).join())).size;
  assert.deepEqual([distinct('room', 'seat'), distinct('room'), distinct('room', 'winners')], [16, 4, 4]);
  assert.equal(distinct('at'), 2);
}
