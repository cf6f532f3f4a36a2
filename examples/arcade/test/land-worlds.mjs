// Worlds to start a test from, and the means to put one into a page.
import { createRecorder, serialize } from 'stepcade/core';
import { fantasyLand, hostView } from 'stepcade/fantasy-land';

const KEY = 'stepcade.fantasy-land';
export const TODAY = '2030-05-01';

const DAY_MS = 86_400_000;
const dayFromToday = (days) => new Date(Date.parse(TODAY) + days * DAY_MS).toISOString().slice(0, 10);

function begin(date) {
  const recorder = createRecorder(fantasyLand, { seed: 'arcade', config: { season: 'continuous' }, player: 'you' });
  const play = (action) => {
    const step = recorder.step(action);
    if (!step.ok) throw new Error(`${JSON.stringify(action)} was refused: ${step.reason}`);
  };
  play({ type: 'newDay', date });
  play({ type: 'join', player: 'you', alias: 'Ann' });
  play({ type: 'login', player: 'you' });
  return { recorder, play };
}

/**
 * A world in which Ann is in, corrected by `changes`. She stands in the first area whose floor passes `where`, if that
 * is given. With `bob`, he has joined too. `options` are the world's.
 */
export function worldWith({ where, bob, options, ...changes } = {}) {
  const { recorder, play } = begin(TODAY);
  const area = where ? { area: hostView(recorder.state).floors.findIndex(where) + 1 } : {};
  play({ type: 'correct', player: 'you', changes: { ...changes, ...area } });
  if (options) play({ type: 'configure', options });
  if (bob) play({ type: 'join', player: 'bob', alias: 'Bob' });
  return serialize(recorder.replay());
}

/** A world in which Ann has used all her turns on each of that many days before today. */
export function worldAfter(days) {
  const { recorder, play } = begin(dayFromToday(-days));
  for (let day = 1 - days; day <= 0; day++) {
    for (let turn = 0; turn < 50; turn++) {
      play({ type: 'command', player: 'you', command: { type: 'go', direction: turn % 2 ? 'south' : 'north' } });
    }
    play({ type: 'newDay', date: dayFromToday(day) });
    play({ type: 'login', player: 'you' });
  }
  return serialize(recorder.replay());
}

/** Stores a world's text, if there is one, and opens Fantasy Land with the clock at that time, in Ann's own tab. */
export async function openLand(page, text, time = `${TODAY}T12:00:00Z`) {
  await page.clock.setFixedTime(time);
  if (text) await storeWorld(page, text);
  await page.goto('#keys');
  await page.evaluate(() => sessionStorage.setItem('stepcade.land-player', 'you'));
  await page.goto('#fantasy-land');
  await page.locator('.land, .gate').waitFor();
}

/** Stores a world's text. */
export const storeWorld = (page, text) => page.evaluate((entry) => localStorage.setItem(...entry), [KEY, text]);

/** The text of the stored world. */
export const storedWorld = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
