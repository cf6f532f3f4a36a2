// Each number of a save is raised as far as it still loads. The game must then go on, and its saves must load too.
import { deserialize, openReplay, StepcadeError, serialize } from '@stepcade/core';
import { expect, test } from 'vitest';
import { goldenFiles } from './files';

/** The paths to a value's numbers. Of a list, only the first and last items are tried. */
function pathsIn(value) {
  if (typeof value === 'number') return [[]];
  if (typeof value !== 'object' || value === null) return [];
  const all = Object.keys(value).filter((key) => key !== 'config');
  const keys = Array.isArray(value) ? all.filter((_, at) => at === 0 || at === all.length - 1) : all;
  return keys.flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]));
}

function withValue(value, [key, ...rest], number) {
  if (key === undefined) return number;
  const inner = withValue(value[key], rest, number);
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner };
}

function loaded(engine, save) {
  try {
    return engine.parseState(save);
  } catch (error) {
    if (!(error instanceof StepcadeError)) throw error;
    return null;
  }
}

/** The state with the highest value at the path that bisection finds to load. */
function atCeiling(engine, state, path) {
  let low = path.reduce((value, key) => value[key], state);
  let high = Number.MAX_SAFE_INTEGER;
  if (loaded(engine, withValue(state, path, high))) low = high;
  while (high - low > 1) {
    const middle = low + Math.floor((high - low) / 2);
    if (loaded(engine, withValue(state, path, middle))) low = middle;
    else high = middle;
  }
  return loaded(engine, withValue(state, path, low));
}

test.each(goldenFiles('replay'))('%s', (_name, engine, text) => {
  const { replay, seek } = openReplay(engine, text);
  const from = replay.actions.length >> 2;
  const start = seek(from);
  const paths = pathsIn(start);
  expect(paths.length).toBeGreaterThan(5);
  for (const path of paths) {
    let state = atCeiling(engine, start, path);
    for (const action of replay.actions.slice(from)) state = engine.step(state, action).state;
    expect(() => deserialize(engine, serialize(state)), path.join('.')).not.toThrow();
  }
});
