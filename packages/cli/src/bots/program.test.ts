import { spawn } from 'node:child_process';
import { expect, test } from 'vitest';
import { programOf } from './program';

test('a program that times out with nothing written is told to flush', async () => {
  const child = spawn(process.execPath, ['-e', 'process.stdin.resume()'], { detached: true });
  const program = programOf(child, { output: child.stdout, moveMs: 1, showsLog: false });
  await expect(program.timed(program.receive)).rejects.toThrow(/no answer within 1 ms.*flushes its output/);
  await program.stop(0);
});
