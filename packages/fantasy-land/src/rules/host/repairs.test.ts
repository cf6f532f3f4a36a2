// What a host can put right: a date in the future, a lost item, and a post office that one player has filled.
import { deserialize, serialize } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { describe, expect, test } from 'vitest';
import { command, land } from '../../land.fixture';

const reloaded = ({ state }) => deserialize(fantasyLand, serialize(state));

describe('rewinding', () => {
  const rewind = (date) => ({ type: 'newDay', date, rewind: true });

  test('it must be asked for', () => {
    expect(land().refusal({ type: 'newDay', date: '2024-01-09', rewind: false })).toBe('earlier-date');
  });

  test('later days bring turns again, and no day that never was is made up', () => {
    const world = land().day('2025-01-10', 'ann').play(rewind('2024-01-11'));
    expect(world.view.whoIsIn).toEqual([]);
    expect(world.host('login', { player: 'ann' }).of('ann').turns).toBe(50);
    expect(world.set('ann', { turns: 0 }).day('2024-01-12', 'ann').of('ann').turns).toBe(50);
  });

  test('turns that were spent on the true day stay spent', () => {
    const world = land().set('ann', { turns: 3 }).day('2025-01-10').play(rewind('2024-01-10'));
    expect(world.host('login', { player: 'ann' }).of('ann').turns).toBe(3);
  });

  test('a world that began in the future brings turns too', () => {
    const world = land().set('ann', { turns: 0 }).play(rewind('2023-01-10'));
    expect(world.host('login', { player: 'ann' }).of('ann').turns).toBe(50);
  });

  test('it ends no season, and only months that are over keep their winners', () => {
    const world = land().day('2024-02-10').day('2025-02-10').set('bo', { score: 900 }).play(rewind('2024-02-11'));
    expect(world.of('bo').score).toBe(900);
    expect(world.view.winners).toMatchObject([{ month: '2024-01' }]);
  });

  test.each(['0000-01-01', '2023-12-31', '9999-12-30'])('the world still loads after going back to %s', (date) => {
    const world = land().day('9999-12-31', 'ann').play(rewind(date));
    expect(reloaded(world)).toEqual(world.state);
  });
});

describe('giving an item', () => {
  const giving = (...give) => ({ type: 'correct', player: 'ann', changes: { give } });

  test('it comes from the first area that has one, for free', () => {
    const world = land().give(3, 'sickle').give(7, 'sickle').play(giving('sickle'));
    expect(world.of('ann')).toMatchObject({ items: ['sickle'], score: 200 });
    expect(world.lying()).toEqual([['sickle', 7]]);
  });

  test("none is made, and none is taken from another's hand", () => {
    expect(land().give('bo', 'vines').refusal(giving('vines'))).toBe('not-here');
  });

  test('the limits of a hand hold', () => {
    const world = land({ handSize: 2, defensiveLimit: 1 }).give(3, 'sickle', 'sickle', 'vines', 'frost');
    expect(world.refusal(giving('sickle', 'sickle'))).toBe('defensive-limit');
    expect(world.refusal(giving('sickle', 'vines', 'frost'))).toBe('hand-full');
  });
});

describe('the mail quota', () => {
  const long = (name) => ({ name, text: '語'.repeat(2000) });

  /** Has ann write five long messages to one new player after another, and returns why she was stopped. */
  function flood(world) {
    for (let count = 0; ; count++) {
      const name = `reader ${Math.floor(count / 5)}`;
      if (count % 5 === 0) world.state = fantasyLand.step(world.state, { type: 'join', player: name }).state;
      const step = fantasyLand.step(world.state, command('ann', 'write', long(name)));
      if (!step.ok) return step.reason;
      world.state = step.state;
    }
  }

  test('it stops only the writer, and only until their mail is read', () => {
    const world = land({ mailQuota: 20_000 }).host('login', { player: 'bo' });
    expect(flood(world)).toBe('mail-quota');
    expect(world.of('reader 0').unread).toBe(3);
    expect(world.do('bo', 'write', long('ann')).of('ann').unread).toBe(1);
    world.host('login', { player: 'reader 0' }).do('reader 0', 'read');
    expect(world.do('ann', 'write', long('bo')).of('bo').unread).toBe(1);
  });

  test('it reopens a post office that one player has filled, and no message is lost', () => {
    const world = land().host('login', { player: 'bo' });
    expect(flood(world)).toBe('mail-full');
    expect(world.refuses('bo', 'write', long('ann'))).toBe('mail-full');
    world.state = fantasyLand.step(world.state, { type: 'configure', options: { mailQuota: 20_000 } }).state;
    expect(world.refuses('ann', 'write', long('bo'))).toBe('mail-quota');
    world.state = fantasyLand.step(world.state, command('bo', 'write', long('ann'))).state;
    world.state = reloaded(world);
    expect(world.of('ann').unread).toBe(1);
    expect(world.of('reader 0').unread).toBe(5);
  });
});

test('removing the first character does not change those who move up, in the state before it', () => {
  const world = land().host('join', { player: 'cy' }).host('login', { player: 'bo' });
  world.do('bo', 'challenge', { name: 'cy' });
  const before = JSON.stringify(world.state);
  fantasyLand.step(world.state, { type: 'remove', player: 'ann' });
  expect(JSON.stringify(world.state)).toBe(before);
});
