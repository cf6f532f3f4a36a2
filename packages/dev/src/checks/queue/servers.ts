import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { type Running, start } from './processes';

/** A server on loopback that accepts connections and never answers. */
export async function startSilentServer(): Promise<{ port: number; close(): void }> {
  const server = createServer((socket) => socket.unref());
  server.listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return { port, close: () => server.close() };
}

async function freePort(): Promise<number> {
  const { port, close } = await startSilentServer();
  close();
  return port;
}

const isInstalled = (program: string) => spawnSync(program, ['--version']).status === 0;

/** A Valkey or Redis server on loopback. */
export async function startQueueServer(): Promise<Running & { port: number }> {
  const program = ['valkey-server', 'redis-server'].find(isInstalled);
  assert(program, 'This check needs valkey-server or redis-server');
  const port = await freePort();
  const server = start(program, ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
  await server.says('stdout', /Ready to accept/);
  return { ...server, port };
}
