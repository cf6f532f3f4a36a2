import { deserialize } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { expect, test } from 'vitest';
import { command, land } from './land.fixture';

test.each([
  [command('ann', 'login'), 'command.type'],
  [{ type: 'command', player: 'ann' }, 'command'],
  [{ type: 'command', command: { type: 'quit' } }, 'player'],
  [command('ann', 'go', { direction: 'in' }), 'command.direction'],
  [command('ann', 'use', { item: 'sickle' }), 'command.item'],
  [command('ann', 'ending', { choice: 5 }), 'command.choice'],
  [command('ann', 'write', { name: 'bo', text: 'x'.repeat(2001) }), 'command.text'],
  ...['2023-02-29', '2024-13-01', '2024-1-1', '2024-01-00'].map((date) => [{ type: 'newDay', date }, 'date']),
  [command('ann', 'write', { name: 'bo', text: 'a\0' }), 'command.text'],
  [{ type: 'join', player: '\ud800' }, 'player'],
  [command('ann', 'go', { direction: 'east', steps: 2 }), 'command.steps'],
  [{ type: 'remove' }, 'player'],
  [{ type: 'configure', options: { turns: 1 } }, 'options.turns'],
])('malformed action %# throws', (action, path) => {
  expect(() => fantasyLand.step(land().state, action)).toRefuse('invalid-action', path);
});

const saved = land().do('ann', 'challenge', { name: 'bo' }).state;
const ann = (edit) => ({ characters: saved.characters.with(0, { ...saved.characters[0], ...edit }) });
test.each([
  [ann({ score: -1 }), 'characters[0].score'],
  [ann({ items: ['vines'] }), 'itemCount'],
  [ann({ items: Array(6).fill('vines') }), 'characters[0].items'],
  [ann({ area: 11 }), 'characters[0].area'],
  [ann({ area: 2 }), 'characters[0].duel'],
  [ann({ visit: null }), 'characters[0].duel'],
  [ann({ duel: null }), 'characters[1].duel'],
  [ann({ resistance: 0 }), 'characters[0].resistance'],
  [ann({ barred: true }), 'characters[0].visit'],
  [ann({ lastDay: 9 }), 'characters[0].lastDay'],
  [ann({ bouts: [{ foe: 2, wins: 0, blocks: 0 }] }), 'characters[0].bouts'],
  [{ roster: [saved.roster[0], saved.roster[0]] }, 'roster'],
  [{ characters: [] }, 'characters'],
  [{ mailBytes: 1 }, 'mailBytes'],
  [{ date: null }, 'day'],
])('edited save %# is refused', (edit, path) => {
  expect(() => deserialize(fantasyLand, JSON.stringify({ ...saved, ...edit }))).toRefuse('invalid-state', path);
});
