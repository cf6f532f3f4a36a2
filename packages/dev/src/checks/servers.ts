import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { capture } from '../run';
import { folder, type Running, start } from './processes';

/** A server on loopback that accepts connections and never answers. */
export async function startSilentServer(): Promise<{ port: number; close(): void }> {
  const server = createServer((socket) => socket.unref());
  server.listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return { port, close: () => server.close() };
}

export async function freePort(): Promise<number> {
  const { port, close } = await startSilentServer();
  close();
  return port;
}

const isInstalled = (program: string) => spawnSync(program, ['--version']).status === 0;

/** A Valkey or Redis server on loopback, which keeps nothing over a restart. */
export async function startQueueServer(...settings: string[]) {
  const kind = ['valkey', 'redis'].find((name) => isInstalled(`${name}-server`));
  assert(kind, 'This check needs valkey-server or redis-server');
  const port = await freePort();
  async function launch(): Promise<Running> {
    const running = start(`${kind}-server`, ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', ...settings]);
    await running.says('stdout', /Ready to accept/);
    return running;
  }
  let server = await launch();
  async function stop(): Promise<void> {
    server.kill();
    await server.ended;
  }
  return {
    port,
    /** What gives it to the command. */
    flag: `--queue redis://127.0.0.1:${port}`,
    stop,
    async restart() {
      await stop();
      server = await launch();
    },
    ask: (...command: string[]) => capture(folder, `${kind}-cli`, '-p', `${port}`, ...command),
  };
}
