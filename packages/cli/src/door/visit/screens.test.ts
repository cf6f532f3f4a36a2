import { wizardTexts } from '@stepcade/fantasy-land';
import { expect, test } from 'vitest';
import { announceChampion } from './screens';
import { createTalk } from './talk';

const APRIL = { month: '2030-04', name: 'Ann', score: 900 };
const MAY = { month: '2030-05', name: 'Bo', score: 450 };

function announced(before, after) {
  const said = [];
  const talk = createTalk({ say: (text) => said.push(text) }, wizardTexts, new Map());
  announceChampion(talk, { winners: after }, { winners: before });
  return said.join('\n');
}

test('a caller who is in when the month ends hears who won, and that a new game begins', () => {
  expect(announced([APRIL], [APRIL, MAY])).toMatch(/champion of 2030-05 was Bo, with 450 points.*new game/s);
});

test('a champion is announced only once in a visit', () => {
  expect(announced([APRIL], [APRIL])).toBe('');
});
