import { deserialize } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { expect, test } from 'vitest';
import { command, land, TOCK } from '../land.fixture';

test.each([
  [command('ann', 'login'), 'command.type'],
  [{ type: 'command', player: 'ann' }, 'command'],
  [{ type: 'command', command: { type: 'quit' } }, 'player'],
  [command('ann', 'go', { direction: 'in' }), 'command.direction'],
  [command('ann', 'use', { item: 'sickle' }), 'command.item'],
  [command('ann', 'ending', { choice: 5 }), 'command.choice'],
  [command('ann', 'write', { name: 'bo', text: 'x'.repeat(2001) }), 'command.text'],
  ...['2023-02-29', '2024-13-01', '2024-1-1', '2024-01-00', ' 2024-01-01', '2024-01-01 '].map((date) => [
    { type: 'newDay', date },
    'date',
  ]),
  [command('ann', 'write', { name: 'bo', text: 'a\0' }), 'command.text'],
  [{ type: 'join', player: '\ud800' }, 'player'],
  [command('ann', 'go', { direction: 'east', steps: 2 }), 'command.steps'],
  [{ type: 'remove' }, 'player'],
  [null, ''],
  [{ ...command('ann', 'withdraw'), type: 'login' }, 'command'],
  [{ ...command('ann', 'withdraw'), player: 7 }, 'player'],
  [{ ...command('ann', 'withdraw'), as: 'bo' }, 'as'],
  [{ type: 'command', player: 'ann', command: null }, 'command'],
  [command('ann', 'withdraw', { now: true, really: true }), 'command.now'],
  [command('ann', 'take', { item: 'toast' }), 'command.item'],
  [command('ann', 'challenge', { name: ['bo'] }), 'command.name'],
  [command('ann', 'challenge', { name: 'x'.repeat(201) }), 'command.name'],
  [command('ann', 'teleport', { area: '2' }), 'command.area'],
  [{ type: 'configure', options: { turns: 1 } }, 'options.turns'],
])('malformed action %# throws', (action, path) => {
  expect(() => fantasyLand.step(land().state, action)).toRefuse('invalid-action', path);
});

const saved = land().do('ann', 'challenge', { name: 'bo' }).state;
const ann = (edit) => ({ characters: saved.characters.with(0, { ...saved.characters[0], ...edit }) });
const robotic = { ...saved.roster[1], sayings: { unwilling: 'No.', willing: 'Yes.' } };
test.each([
  [ann({ score: -1 }), 'characters[0].score', /from 0 up/],
  [ann({ items: ['vines'] }), 'itemCount', /1 items in play/],
  [ann({ items: Array(6).fill('vines') }), 'characters[0].items', /over its limit/],
  [
    { ...ann({ items: ['sickle', 'sickle'] }), config: { ...saved.config, defensiveLimit: 1 } },
    'characters[0].items',
    /limit/,
  ],
  [ann({ area: 11 }), 'characters[0].area', /no such area/],
  [ann({ area: 10 }), 'characters[0].duel', /opponent is not in it/],
  [ann({ visit: null }), 'characters[0].duel', /cannot be in this/],
  [ann({ duel: null }), 'characters[1].duel', /opponent/],
  [ann({ duel: { role: 'defender', foe: 1, shown: [] } }), 'characters[0].duel', /opponent/],
  [ann({ duel: { role: 'winner', name: 'bo', side: 'sun' } }), 'characters[1].duel', /opponent/],
  [ann({ resistance: 0 }), 'characters[0].resistance', /while recovering/],
  [ann({ barred: true }), 'characters[0].visit', /cannot be logged in/],
  [ann({ lastDay: 0 }), 'characters[0].visit', /cannot be logged in/],
  [ann({ lastDay: 9 }), 'characters[0].lastDay', /future/],
  [ann({ bouts: [{ foe: 2, wins: 0, blocks: 0 }] }), 'characters[0].bouts', /no such opponent/],
  [{ roster: [saved.roster[0], saved.roster[0]] }, 'roster', /a player is there twice/],
  [{ roster: saved.roster.with(1, { ...saved.roster[1], name: 'ANN' }) }, 'roster', /a name is there twice/],
  [{ roster: saved.roster.with(1, robotic) }, 'roster[1].sayings', /only robots/],
  [{ characters: [] }, 'characters', /one for each name/],
  [{ floors: [...saved.floors, []] }, 'floors', /one for each area/],
  [{ config: { ...saved.config, historyLength: 1 } }, 'history', /too long/],
  [{ mailBytes: 1 }, 'mailBytes', /size of the mail/],
  [{ date: null }, 'day', /fit the date/],
  [{ day: 0 }, 'day', /fit the date/],
  [{ day: 1_000_000 }, 'day', /fit the date/],
  [ann({ bouts: Array(2).fill({ foe: 1, wins: 0, blocks: 0 }) }), 'characters[0].bouts', /there twice/],
])('edited save %# is refused', (edit, path, message) => {
  expect(() => deserialize(fantasyLand, JSON.stringify({ ...saved, ...edit }))).toRefuse(
    'invalid-state',
    path,
    message,
  );
});

test.each([
  [{ robots: [TOCK, { ...TOCK, name: 'TOCK' }] }, 'robots[1].name', /already a robot "TOCK"/],
  [{ handSize: 6, defensiveLimit: 7 }, 'defensiveLimit', /more than a hand holds/],
  [{ robots: [{ ...TOCK, name: ' ' }] }, 'robots[0].name', /not blank/],
])('options %# are refused', (options, path, message) => {
  expect(() => fantasyLand.init(0, options)).toRefuse('invalid-option', path, message);
});

test("by default there are five robots and no bans, and robots' mail is dropped", () => {
  expect(fantasyLand.parseConfig({})).toMatchObject({ robots: { length: 5 }, banList: [], keepRobotMail: false });
});
