import { resolveCascade } from '@stepcade/columns';
import { expect, test } from 'vitest';
import { CRATE, read } from './boards.fixture';

test.each([
  [{ falls: true, fixed: [CRATE] }, ['falls']],
  [{ slide: true }, []],
  [{ falls: true, slide: true }, ['falls', 'slides']],
])('with %j the moves reported are %j', (options, reported) => {
  expect(Object.keys(resolveCascade(read('1/.'), options))).toEqual(['board', 'waves', ...reported]);
});

test('a path has a cell only where it bends', () => {
  const { slides } = resolveCascade(read('1XXX/X.XX/XX.X/XXX./XXX.'), { fixed: [CRATE], falls: true, slide: true });
  expect(slides[0].path.map(({ x, y }) => `${x},${y}`)).toEqual(['0,0', '3,3', '3,4']);
});

test.each([
  ['refill', { refill: () => 1 }],
  ['onWave', { onWave: ({ cleared }) => ({ spawn: cleared }) }],
])('by default a cascade that %s keeps going ends at 1,000 waves', (_name, options) => {
  expect(() => resolveCascade(read('111'), options)).toRefuse('too-large', 'maxWaves', 'after 1000 waves');
});

test.each([
  [{ colours: { x1: 1 } }, 'colours.x1', 'got "x1"$'],
  [{ colours: { '1x': 1 } }, 'colours.1x', 'got "1x"$'],
  [{ wild: 7 }, 'wild', 'got 7$'],
  [{ wild: {} }, 'wild', 'got an object$'],
  [{ colours: 7 }, 'colours', 'got 7$'],
  [{ wlid: [] }, 'wlid', 'one of match, '],
])('%j is refused by what is wrong with it', (options, path, message) => {
  expect(() => resolveCascade(read('1'), options)).toRefuse('invalid-option', path, message);
});
