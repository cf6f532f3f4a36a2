import { rebind } from '@stepcade/runtime';
import { expect, test } from 'vitest';
import { loadGame } from '../games';
import { helpFor, hostKeysFor } from './controls';

async function sittingOf(id, { config = {}, changes = {}, demo = false } = {}) {
  const game = await loadGame(id);
  return [game, { seed: 1, config, keys: rebind(game.keyMap, changes), demo }];
}

const listed = async (id, setup) => helpFor(...(await sittingOf(id, setup))).map((line) => line.split(' ')[0]);

test('help lists a key only if the preset has its control', async () => {
  expect(await listed('tetromino')).not.toContain('hold');
  expect(await listed('tetromino', { config: { preset: 'guideline' } })).toContain('hold');
  expect(await listed('tetromino', { config: { rules: { previews: 0 } } })).not.toContain('next');
});

test('help leaves out a control whose only key was given away', async () => {
  expect(await listed('tetromino', { changes: { left: ['z'] } })).not.toContain('rotateBack');
});

test("a demo's help lists none of the game's keys", async () => {
  expect(await listed('maze', { demo: true })).toEqual(['pause', 'quit', 'help']);
});

test('Q quits Columns and H is help in the maze, unless the game is given them', async () => {
  const keysOf = async (id, changes) => hostKeysFor(...(await sittingOf(id, { changes })));
  expect(await keysOf('columns')).toEqual({ pause: ['p'], quit: ['q'], help: ['?'] });
  expect(await keysOf('maze')).toEqual({ pause: ['p'], quit: [], help: ['?', 'h'] });
  expect((await keysOf('columns', { left: ['q'] })).quit).toEqual([]);
  expect((await keysOf('maze', { left: ['h'] })).help).toEqual(['?']);
});
