import { parseMaze } from '@stepcade/maze';
import { describe, expect, test } from 'vitest';

const LAYOUT = parseMaze('####\n#P.#\n# G#');

describe('a drawing with a legend', () => {
  test.each([
    ['letters', 'WWWW\nWC.W\nW xW', { W: '#', C: 'P', x: 'G' }],
    ['box drawing', '╔══╗\n║P·║\n║ G║', { '╔': '#', '═': '#', '╗': '#', '║': '#', '·': '.' }],
    ['emoji', '🧱🧱🧱🧱\n🧱😮.🧱\n🧱⬜\ufe0f👻🧱', { '🧱': '#', '😮': 'P', '👻': 'G', '⬜': ' ' }],
    ['our own characters swapped', '....\n.P#.\n. G.', { '.': '#', '#': '.' }],
    ['spaces for candy, and an indent', '  ####\n  #P #\n  #xG#', { ' ': '.', x: ' ' }],
    ['full-width spaces for walls', '####\n#P.\u3000\n# G\u3000', { '\u3000': '#' }],
    ['digits for walls', '1111\n1P.1\n1 G1', { 1: '#' }],
    ['digits and spaces', '1111\n1561\n1 71', { 1: '#', 5: 'P', 6: '.', 7: 'G' }],
    ['digits, and a row of numbers that spaces happen to part', '1111\n1P.1\n1 71', { 1: '#', 7: 'G' }],
    ['a margin of spaces that mean floor', '  WWWW\n  WP.W\n  W GW', { W: '#', ' ': ' ' }],
    ['tabs for walls', ' \t\t\t\t\n \tP.\t\n \t G\t', { '\t': '#' }],
    ['digits, and tabs for floor', '1111\n1561\n1\t71', { 1: '#', 5: 'P', 6: '.', 7: 'G', '\t': ' ' }],
    ['commas for floor', '1111\n1P.1\n1,G1', { 1: '#', ',': ' ' }],
  ])('in %s reads as ours does', (_name, text, legend) => expect(parseMaze(text, legend)).toEqual(LAYOUT));

  test('short rows are padded with what a space means', () => {
    expect(parseMaze('...\n.', { ' ': '#' }).tiles).toEqual(['...', '.##']);
  });

  test('an indent that could be walls is refused', () => {
    expect(() => parseMaze(' P.\n ..', { ' ': '#' })).toRefuse(
      'invalid-file',
      'line 1, column 2',
      /an indent or "#".*remove the indent/,
    );
  });

  test('an unknown emoji is named whole, at its column', () => {
    expect(() => parseMaze('🧱👻', { '🧱': '#' })).toRefuse(
      'invalid-file',
      'line 1, column 2',
      /^Invalid maze.*"👻".*one of #%.*legend/,
    );
  });

  test.each([
    [null, 'legend', /got null/],
    [new Map([['X', 'o']]), 'legend', /plain object/],
    [{ X: 'candy' }, 'legend.X', /got "candy"/],
    [{ X: '' }, 'legend.X', /got ""/],
    [{ '*': 1 }, 'legend["*"]', /got 1/],
    [{ wall: '#' }, 'legend.wall', /one character/],
    [{ '\n': '#' }, 'legend["\\u000a"]', /line end/],
    [{ '\r': '#' }, 'legend["\\u000d"]', /line end/],
    ['#', 'legend', /got "#"/],
    [{ 'a b': '#' }, 'legend["a b"]', /one character/],
    [{ X: ['#'] }, 'legend.X', /got a list/],
    [{ 1: '#', '01': '.' }, 'legend.01', /already means "#"/],
  ])('bad legend %# names its entry', (legend, path, message) =>
    expect(() => parseMaze('#', legend)).toRefuse('invalid-argument', path, message),
  );
});

describe('a grid of numbers', () => {
  const legend = { 0: ' ', 1: '#', 5: 'P', 6: '.', 7: 'G', 10: '.', '-1': ' ' };

  test.each([
    ['digits side by side', '1111\n1561\n1071'],
    ['commas', '1,1,1,1\n1,5,10,1\n1,0,7,1\n'],
    ['trailing commas and empty rows', ',,,\r\n1, 1, 1, 1,\r\n1, 5, 10, 1,\r\n1, 0, 7, 1\r\n,,,'],
    ['semicolons and quotes', '"1";"1";"1";"1"\n"1";"5";"10";"1"\n"1";"0";"7";"1"'],
    ['spaces', '1 1 1 1\n1 5 6 1\n1 0 7 1'],
    ['spaces and comments', '# width 4\n\n1 1 1 1\n1 5 6 1\n1 0 7 1\n# end'],
    ['spaces and indented comments', '  #top\n  //row one\n1 1 1 1\n1 5 6 1\n1 0 7 1'],
    ['spaces, and our walls at the left', '# 1 1 1\n# P 6 1\n# 0 7 1'],
    ['spaces and a trailing one', '1  1  1  1 \n1  5  6  1 \n1  0  7  1 '],
    ['spaces and other spellings', '0x1 0x1 0x1 0x1\n1.00 5.00 6.00 1.00\n1.00 0.00 7.00 1.00'],
    ['indented digits', ' 1111 \n 1561 \n 1071'],
    ['brackets and no commas', '[[1 1 1 1]\n[1 5 6 1]\n[1 0 7 1]]'],
    ['an empty list beside the rows', 'm[][ ] {{1,1,1,1},{1,5,10,1},{1,0,7,1}}'],
    ['a flat array with an indented end', '[1,1,1,1,\n1,5,10,1,\n1,0,7,1\n  ]'],
    ['comments that are wide, or never closed', '##  rows\n1,1,1,1\n1,5,10,1\n1,0,7,1 /* 3 rows'],
    ['aligned columns', ' 1  1  1  1\n 1  5 10  1\n 1 -1  7  1'],
    ['tabs', '1\t1\t1\t1\n1\t5\t10\t1\n1\t0\t7\t1'],
    ['our characters among the numbers', '1 1 1 1\n1 P . 1\n1 0 G 1'],
    ['other spellings', '01,1.0,0x01,1\n1,5,0x0A,1\n1,00,7,1'],
    ['JSON on one line', '[[1,1,1,1],[1,5,10,1],[1,0,7,1]]'],
    [
      'JSON with a line for each number',
      JSON.stringify(
        {
          map: [
            [1, 1, 1, 1],
            [1, 5, 10, 1],
            [1, 0, 7, 1],
          ],
        },
        null,
        2,
      ),
    ],
    ['strings of digits', '[\n"1111",\n"1561",\n"1071"\n]'],
    ['rows alone', '[1,1,1,1],\n[1,5,10,1],\n[1,0,7,1],'],
    ['a flat array', 'const level1 = [\n  1,1,1,1,\n  1,5,10,1,\n  1,0,7,1,\n];'],
    ['C', '/* 0 = floor (1, 2) */\nint m[3][4] = {\n{1,1,1,1}, // row 0\n{1,5,10,1},\n\n{1,0,7,1}};'],
    ['C#', 'var m = new int[3, 4] {{1,1,1,1},{1,5,10,1},{1,0,7,1}};'],
    ['Go', 'var m = [30][40]int{{1,1,1,1},{1,5,10,1},{1,0,7,1}}'],
    ['Python', '# level 1\nm = np.array([(1,1,1,1),  # 0\n(1,5,10,1),\n(1,0,7,1)])'],
    ["NumPy's print", '[[ 1  1  1  1]\n [ 1  5 10  1]\n [ 1  0  7  1]]'],
    ['MATLAB', 'm = [1 1 1 1; 1 5 10 1; 1 0 7 1];'],
  ])('with %s reads as the drawing does', (_name, text) => expect(parseMaze(text, legend)).toEqual(LAYOUT));

  test.each([
    ['1,1\n1,9', 'line 2, column 3', /unknown number 9; add it to the legend/],
    ['1 1\n1 2', 'line 2, column 3', /unknown number 2; add it to the legend$/],
    ['1 1 1\n1 11 1', 'line 2, column 3', /unknown number 11; add it to the legend. If the spaces/],
    ['1, 1\n1, 11', 'line 2, column 4', /unknown number 11; add it to the legend$/],
    ['1\t1 \n1\t11', 'line 2, column 3', /unknown number 11; add it to the legend$/],
    ['1 1 1\n1', 'line 2, column 1', /If the spaces are floor/],
    ['1,1\n1,x', 'line 2, column 3', /unknown character "x"/],
    [' 111\n 191', 'line 2, column 3', /unknown character "9"/],
    ['[[1,1],[1,9]]', 'line 1, column 11', /unknown number 9/],
    ['1,1\n,1', 'line 2, column 2', /cell before "1" is empty/],
    ['1,1,1\n1, ,1', 'line 2, column 5', /cell before "1" is empty/],
    ['1\t1\t1\n1\t\t1', 'line 2, column 4', /cell before "1" is empty/],
    ['1,1\n , ;\n1,1', 'line 3, column 1', /blank line/],
    ['[1,1],[1,1]]', 'line 1, column 12', /"]" closes nothing/],
    [`[[1,1],${'7'.repeat(30)},[1,1]]`, 'line 1, column 8', /number 7{20} is in no row/],
    ['// 1,1', '', /holds no row of numbers/],
    ['10 \n10 ', 'line 1, column 1', /: 10 may be one tile/],
    ['1,1\n1,1.5', 'line 2, column 3', /whole number, got "1.5"/],
    ['#N/A,1\n1,1', 'line 1, column 1', /whole number, got "#N\/A"/],
    ['Level\n1,1', 'line 1, column 1', /whole number, got "Level"/],
    ['1,1,1\n1,1', 'line 2, column 1', /expected 3 tiles as in the first row, got 2/],
    ['1101\n111', 'line 2, column 1', /expected 4 tiles/],
    ['1 1 1\n1 1', 'line 2, column 1', /If the spaces are floor/],
    ['10 10\n11111111\n10000001', 'line 2, column 1', /expected 5 tiles/],
    ['1,,1\n1,,1', 'line 1, column 4', /cell before "1" is empty/],
    ['1,1\n\n1,1', 'line 3, column 1', /blank line/],
    ['10\n10', 'line 1, column 1', /10 may be one tile or a tile for each digit/],
    ['[1,1,1,1]', 'line 1, column 1', /where its rows end/],
    ['[[1,1],\n[1,1],', 'line 1, column 1', /never closed/],
    ['[[[1,1]],\n[[1,1]]]', 'line 2, column 2', /one maze alone/],
    ['[[1,1],\n7,[1,1]]', 'line 2, column 1', /number 7 is in no row/],
    ['5,1\n1,5', 'line 2, column 3', /second eater, after the one at line 1, column 1/],
  ])('%j is refused with its cause', (text, path, message) =>
    expect(() => parseMaze(text, legend)).toRefuse('invalid-file', path, message),
  );

  test.each([
    ['one row in its own brackets', '[ [1,5,10] ]', ['# .']],
    ['one column of digits', '1\n6\n1', ['#', '.', '#']],
    ['digits of which one row is a number in the legend', '10\n16', ['# ', '#.']],
    ['a drawing with as many spaced rows as others', '1 1\n1.1', ['# #', '#.#']],
    ['a drawing with as many numbers as marks', '1 .\n. 1', ['# .', '. #']],
    ['a drawing whose words start or end with a digit', '1. .1\n.1 1.', ['#. .#', '.# #.']],
    ['a drawing with rows of one number', '111\n111\n1 .', ['###', '###', '# .']],
  ])('%s is told from the others', (_name, text, tiles) => expect(parseMaze(text, legend).tiles).toEqual(tiles));

  test('a legend that names the space makes it a drawing', () => {
    expect(parseMaze('1 1\n1 1', { 1: '#', ' ': ' ' }).tiles).toEqual(['# #', '# #']);
  });

  test('without a legend, digits are monsters and spaces are floor', () => {
    expect(parseMaze('1 2').monsters).toEqual([
      { x: 0, y: 0 },
      { x: 2, y: 0 },
    ]);
  });

  test('a grid is held to the size limit', () => {
    expect(() => parseMaze('1,'.repeat(257), legend)).toRefuse('too-large', '', /257 by 1/);
    expect(() => parseMaze('1,1\n'.repeat(257), legend)).toRefuse('too-large', '', /257 rows/);
    expect(parseMaze('1,1\n'.repeat(256), legend).height).toBe(256);
  });
});
