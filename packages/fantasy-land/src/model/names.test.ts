import { deserialize, serialize } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { expect, test, vi } from 'vitest';
import { land, TOCK } from '../land.fixture';
import { folded, isValidName } from './names';

/** A save as a host would write it whose tables keep apart two names that this host's fold together. */
function saveWithLookAlikes() {
  const robots = [{ ...TOCK, name: 'Tim' }, TOCK];
  const world = land({ robots }).set('ann', { name: 'Sam' }).set('bo', { name: 'Other' });
  return serialize(world.state).replaceAll('Other', '\uff33am').replaceAll('Tim', '\uff34ock');
}

test('a world loads, and plays on, though this host takes two of its names for one', () => {
  const world = Object.assign(land(), { state: deserialize(fantasyLand, saveWithLookAlikes()) });
  world.do('ann', 'write', { name: '\uff33am', text: 'Hello' }).host('configure', { options: { turnsPerDay: 9 } });
  world.day('2024-01-11', 'bo');
  expect(world.of('\uff33am').unread).toBe(1);
  expect(deserialize(fantasyLand, serialize(world.state))).toEqual(world.state);
});

test('loading asks no Unicode table', () => {
  const text = saveWithLookAlikes().replaceAll('Sam', 'S\u{1cce8}m').replace('"turnsPerDay":50', '"turnsPerDay":51');
  const normalize = vi.spyOn(String.prototype, 'normalize');
  try {
    deserialize(fantasyLand, text);
    expect(normalize).not.toHaveBeenCalled();
  } finally {
    normalize.mockRestore();
  }
});

test('look-alike robots are still refused as they come in', () => {
  const robots = [TOCK, { ...TOCK, name: '\uff34ock' }];
  expect(() => fantasyLand.init(1, { robots })).toRefuse('invalid-option', 'robots[1].name', /already a robot/);
  expect(() => land().host('robots', { robots })).toRefuse('invalid-option', 'robots[1].name', /already a robot/);
});

test('the blank characters are those that fold to nothing', () => {
  const disagreements = [];
  for (let point = 0x20; point <= 0xe1000; point = point === 0x1ffff ? 0xe0000 : point + 1) {
    const name = String.fromCodePoint(point);
    const isPrintable = isValidName(`a${name}`);
    if (isPrintable && isValidName(name) !== (folded(name) !== '')) disagreements.push(point.toString(16));
  }
  expect(disagreements).toEqual([]);
});
