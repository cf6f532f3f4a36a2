import { createTextPack, fantasyLand, parseCommand } from '@stepcade/fantasy-land';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { land } from '../land.fixture';

/** Ann stands beside bo and two items, with a charm and a defence in her hand. */
const scene = () => land().give(1, 'siren-song', 'damp-cloak').give('ann', 'frost', 'sickle');
const view = scene().seenBy('ann');
const atTeleporter = scene().set('ann', { area: 5 }).seenBy('ann');
const emptyHanded = land().set('ann', { area: 7 }).seenBy('ann');
const spectator = scene().seenBy(undefined);

test.each([
  ['n', { type: 'go', direction: 'north' }],
  ['  GO   North ', { type: 'go', direction: 'north' }],
  ['s', { type: 'go', direction: 'south' }],
  ['d', { type: 'go', direction: 'down' }],
  ['protect', { type: 'protect' }],
  ['quit', { type: 'quit' }],
  ['snoop', { type: 'snoop' }],
  ['call', { type: 'call', service: 1 }],
  ['take a  siren - song', { type: 'take', item: 'siren-song' }],
  ['search for  vines', { type: 'search', item: 'vines' }],
  ['write bo : H\0i', { type: 'write', name: 'bo', text: 'Hi' }],
  [`write bo: ${'x'.repeat(2000)}`, { type: 'write', name: 'bo', text: 'x'.repeat(2000) }],
  ['go d', { type: 'go', direction: 'down' }],
  ['e', { type: 'go', direction: 'east' }],
  ['w', { type: 'go', direction: 'west' }],
  ['u', { type: 'go', direction: 'up' }],
  ['wi', { type: 'withdraw' }],
  ['exit', { type: 'quit' }],
  ['get siren', { type: 'take', item: 'siren-song' }],
  ['take siren-song', { type: 'take', item: 'siren-song' }],
  ['take the cloak', { type: 'take', item: 'damp-cloak' }],
  ['t 2', { type: 'take', item: 'damp-cloak' }],
  ['drop sickle', { type: 'leave', item: 'sickle' }],
  ['use', { type: 'use', item: 'frost' }],
  ['search', { type: 'search' }],
  ['search for vines', { type: 'search', item: 'vines' }],
  ['c', { type: 'challenge', name: 'bo' }],
  ['call 2', { type: 'call', service: 2 }],
  ['write bo: At noon: by the well', { type: 'write', name: 'bo', text: 'At noon: by the well' }],
])('%j is a command', (line, command) => {
  expect(parseCommand(line, view)).toEqual({ type: 'command', command });
});

test.each([
  ['', 'look'],
  ['i', 'inventory'],
  ['inventory', 'inventory'],
  ['?', 'help'],
  ['look', 'look'],
  ['exits', 'look'],
  ['history', 'history'],
  ['scores', 'scores'],
  ['charms', 'charms'],
  ['who', 'scores'],
  ['prices', 'charms'],
  ['winners', 'winners'],
])('%j asks for the screen %s', (line, screen) => {
  expect(parseCommand(line, view)).toEqual({ type: 'screen', screen });
});

test.each([
  ['xyzzy now', /does not know the word "xyzzy"/, view],
  ['constructor', /does not know/, view],
  ['\x1b[2J', /"\\u001b\[2J"/, view],
  ['x'.repeat(100), /"x{30}\.\.\."/, view],
  ['x'.repeat(30), /"x{30}"/, view],
  ['share', /does not know the word "share"/, view],
  ['take tea \t pot', /no item called "tea pot"/, view],
  ['take vines', /no Vines here/, emptyHanded],
  ['take', /nothing here to take/, spectator],
  ['leave', /You carry nothing/, spectator],
  ['challenge', /nobody here/, spectator],
  ['teleport 3', /nothing here to do that with/, spectator],
  ['teleport 1 to 3', /by its number/, atTeleporter],
  ['go sideways', /"sideways" is not a way/, view],
  ['take teapot', /no item called "teapot"/, view],
  ['take vines', /no Vines here/, view],
  ['take 3', /"3" is not one of these: Siren Song, Damp Cloak/, view],
  ['take', /nothing here to take/, emptyHanded],
  ['take 1', /nothing here to take/, emptyHanded],
  ['leave vines', /You carry no Vines/, view],
  ['leave', /You carry nothing/, emptyHanded],
  ['use sickle', /Sickle is a defence/, view],
  ['use', /no charms/, emptyHanded],
  ['challenge cy', /"cy" is not one of these: bo/, view],
  ['challenge', /nobody here/, emptyHanded],
  ['call 3', /two lines/, view],
  ['teleport 3', /nothing here to do that with/, view],
  ['teleport home', /by its number/, atTeleporter],
  ['ending 1', /not won a duel/, view],
  [`write bo: ${'x'.repeat(2001)}`, /limit is 2000/, view],
  [' '.repeat(1_000_000), /too long.*2000/, view],
])('slip %# says what was wrong', (line, text, seen) => {
  expect(parseCommand(line, seen)).toEqual({ type: 'error', text: expect.stringMatching(text) });
});

test('a command that lacks something asks for it', () => {
  const which = parseCommand('take', view);
  expect(which.choices).toEqual(['Siren Song', 'Damp Cloak']);
  expect(which.answer('2').command).toEqual({ type: 'take', item: 'damp-cloak' });
  expect(which.answer('')).toEqual({ type: 'error', text: 'Never mind, then.' });
  expect(parseCommand('go', view).answer('s').command).toEqual({ type: 'go', direction: 'south' });
  expect(parseCommand('teleport', atTeleporter).answer('#7').command).toEqual({ type: 'teleport', area: 7 });
  expect(parseCommand('write', view).answer('bo').answer('Hi').command).toEqual({
    type: 'write',
    name: 'bo',
    text: 'Hi',
  });
});

test.each(['7', 'to 7', 'area 7', 'to  area  #7'])('teleport %s names an area', (words) => {
  expect(parseCommand(`teleport ${words}`, atTeleporter).command).toEqual({ type: 'teleport', area: 7 });
});

test.each(['write bo', 'write : bo'])('%j asks for the message as free text', (line) => {
  expect(parseCommand(line, view)).toMatchObject({ type: 'question', choices: [] });
});

test('a whole name is chosen before one that only begins so', () => {
  const seen = scene().set('bo', { name: 'Cyril' }).host('join', { player: 'Cy' }).seenBy('ann');
  expect(parseCommand('challenge CY', seen).command).toEqual({ type: 'challenge', name: 'Cy' });
});

test('a name that holds a colon can be written to', () => {
  const seen = scene().set('bo', { name: 'Sir: Bo' }).seenBy('ann');
  expect(parseCommand('write sir: bo', seen).answer('Hi').command).toMatchObject({ name: 'sir: bo', text: 'Hi' });
});

test('in a duel u is use, and the whole word up spends no charm', () => {
  const duelling = scene().do('ann', 'challenge', { name: 'bo' }).seenBy('ann');
  expect(parseCommand('u', duelling).command).toEqual({ type: 'use', item: 'frost' });
  expect(parseCommand('up', duelling).command).toEqual({ type: 'go', direction: 'up' });
});

test.each(['3', 'share', 'ending 3'])('a winner picks an ending with %j', (line) => {
  expect(parseCommand(line, land().beat().seenBy('ann')).command).toEqual({ type: 'ending', choice: 3 });
});

test("items go by a theme's names, and what a pack lacks is built in", () => {
  const pack = createTextPack({ 'item.siren-song': 'Kazoo' });
  expect(parseCommand('get kaz', view, pack).command).toEqual({ type: 'take', item: 'siren-song' });
  expect(parseCommand('call 3', view, {}).text).toMatch(/two lines/);
});

test('whatever is typed and answered, a command that comes of it is well formed', () => {
  const verb = fc.constantFrom('write', 'write bo:', 'teleport', 'take', 'search', 'call', 'go', 'use', '');
  const words = fc.oneof(
    fc.string({ unit: fc.constantFrom('\0', '\ud800', ' ', ':', '1', 'e', '-', '.', 'b', '\n') }),
    fc.constant('long '.repeat(450)),
  );
  const property = fc.property(verb, words, words, words, (first, rest, ...answers) => {
    let parsed = parseCommand(`${first} ${rest}`, atTeleporter);
    for (const answer of answers) if (parsed.type === 'question') parsed = parsed.answer(answer);
    if (parsed.type === 'command') fantasyLand.parseAction({ type: 'command', player: 'ann', command: parsed.command });
    expect(parsed.type).not.toBe('question');
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('an argument of the wrong kind is named', () => {
  expect(() => parseCommand(7, view)).toRefuse('invalid-argument', 'line');
  expect(() => parseCommand('n', scene().state)).toRefuse('invalid-argument', 'view');
});
