import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { checkTypes } from './compiler';

const folder = mkdtempSync(join(tmpdir(), 'stepcade-types-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a wrong type fails the check, with what the compiler said', () => {
  writeFileSync(join(folder, 'wrong.ts'), "export const count: number = 'one';");
  expect(() => checkTypes(folder, '--lib', 'es5', 'wrong.ts')).toThrow(/wrong\.ts.*TS2322/);
});

test('a compiler that cannot be started fails the check', () => {
  expect(() => checkTypes(join(folder, 'absent'))).toThrow(/ENOENT/);
});

test('a compiler that dies with nothing on standard output fails the check', ({ onTestFinished }) => {
  vi.stubEnv('NODE_OPTIONS', '--require ./absent.cjs');
  onTestFinished(() => vi.unstubAllEnvs());
  expect(() => checkTypes(folder, '--version')).toThrow(/Cannot find module/);
});
