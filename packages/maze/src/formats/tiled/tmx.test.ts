import { fromTiled } from '@stepcade/maze';
import { fromTmx } from '@stepcade/maze/tmx';
import { expect, test } from 'vitest';
import { EMPTY_LAYER, LEGEND, oneTile, tmxOf } from './maps.fixture';

const withObject = (shape, attributes = '') =>
  tmxOf(`${EMPTY_LAYER}<objectgroup><object name="eater" ${attributes}>${shape}</object></objectgroup>`);

const EATER = `<data encoding="csv">${oneTile(4, 1, 1)}</data>`;

test('a map saved as TMX has the objects that it has as JSON', () => {
  const tmx = tmxOf(`
    <tileset firstgid="1" tilewidth="16" tileheight="16" objectalignment="topleft">
      <tileoffset x="16" y="0"/>
      <tile id="8" class="monster"><image width="48" height="16"/><objectgroup><object name="eater"/></objectgroup></tile>
    </tileset>
    ${EMPTY_LAYER}
    <layer visible="0"><data encoding="csv">${oneTile(1, 0, 0)}</data></layer>
    <group offsety="16"><objectgroup offsetx="16">
      <object name="7" gid="9" x="0" y="0"/>
      <object name="&#101;ater" x="0" y="16" rotation="90"><polygon points="0,0 48,0 0,-16"/></object>
      <object gid="2" x="0" y="48" width="16" height="16"/>
    </objectgroup></group>`);
  const layout = fromTmx(`\ufeff${tmx}`, LEGEND);
  expect(layout.monsters).toEqual([{ x: 3, y: 1 }]);
  expect(layout.eater).toEqual({ x: 1, y: 3 });
  expect(layout.tiles).toEqual(['      ', '      ', '      ', '      ', '  .   ', '      ']);
});

test.each([
  ['a point', '<point/>', { x: 0, y: 0 }],
  ['a polyline', '<polyline points=" 0,0  32,0 "/>', { x: 1, y: 0 }],
  ['a polygon with no points', '<polygon/>', { x: 2, y: 2 }],
])('%s is where its shape says', (_name, shape, tile) => {
  expect(fromTmx(withObject(shape, 'width="64" height="64"'), LEGEND).eater).toEqual(tile);
});

test.each([
  ['1', '.'],
  ['true', '.'],
  ['0', ' '],
  ['false', ' '],
])('a layer with visible="%s" leaves the tile %j', (flag, mark) => {
  const candy = `<layer visible="${flag}"><data encoding="csv">${oneTile(2, 0, 0)}</data></layer>`;
  expect(fromTmx(tmxOf(EMPTY_LAYER + candy), LEGEND).tiles[0][0]).toBe(mark);
});

test.each([
  ['a DOCTYPE', tmxOf(`<layer>${EATER}</layer>`).replace('<map', '<!DOCTYPE map SYSTEM "map.dtd"><map')],
  ['its data in CDATA', tmxOf(`<layer><data encoding="csv"><![CDATA[${oneTile(4, 1, 1)}]]></data></layer>`)],
  ['a comma after the last id', tmxOf(`<layer><data encoding="csv">${oneTile(4, 1, 1)},</data></layer>`)],
  ['a flag that says it is finite', tmxOf(`<layer>${EATER}</layer>`, 'infinite="0"')],
  ['as deep a nesting as may be', tmxOf(`<layer>${EATER}</layer>${'<a>'.repeat(63)}${'</a>'.repeat(63)}`)],
  [
    'names that look like numbers',
    tmxOf(`<tileset firstgid="1" source="1"/><layer>${EATER}</layer>
      <objectgroup><object name="2" type="3" class="4" template="5" gid="9"/></objectgroup>`),
  ],
])('a map with %s is read', (_name, text) => {
  expect(fromTmx(text, { ...LEGEND, monsters: [] }).eater).toEqual({ x: 1, y: 1 });
});

test('an image layer counts in the path of a fault after it', () => {
  expect(() => fromTmx(tmxOf('<imagelayer/><layer offsetx="x"/>'), LEGEND)).toRefuse(
    'invalid-file',
    'layers[1].offsetx',
  );
});

test('TMX that is given to the reader of JSON is sent to its own', () => {
  expect(() => fromTiled(`\n${tmxOf(EMPTY_LAYER)}`, LEGEND)).toRefuse('invalid-file', '', /fromTmx/);
});

test.each([
  ['cut short', tmxOf(EMPTY_LAYER).slice(0, -6), 'invalid-file', 'line 2', /unclosed tag: map/],
  ['with entities', '<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>', 'invalid-file', 'line 1', /ENTITY/],
  ['of a tileset', '<tileset/>', 'invalid-file', '', /got "tileset"/],
  ['that is JSON', '{}', 'invalid-file', '', /fromTiled/],
  ['with a bad number', tmxOf('<layer offsetx="1,5"/>'), 'invalid-file', 'layers[0].offsetx', /got "1,5"/],
  [
    'with a bad id',
    tmxOf('<layer><data encoding="csv">1,,1</data></layer>'),
    'invalid-file',
    'layers[0].data[1]',
    /got ""/,
  ],
  ['that is empty', ' \n', 'invalid-file', '', /^Invalid XML.*the text is empty/],
  ['that is JSON after a blank line', '\n{}', 'invalid-file', '', /^Invalid XML.*fromTiled/],
  [
    'cut short far down',
    `\n<map>${'\n'.repeat(10)}${' '.repeat(10)}`,
    'invalid-file',
    'line 12',
    /XML.*12: unclosed tag: map$/,
  ],
  ['with a stray end', '<map></a>', 'invalid-file', 'line 1', /: unexpected close tag$/],
  ['that is no text', Buffer.from('<map/>'), 'invalid-argument', 'text', /expected text/],
  ['with a blank number', tmxOf('<layer offsetx=" "/>'), 'invalid-file', 'layers[0].offsetx', /a number, got " "/],
  ['with a bad flag', tmxOf('<layer visible="no"/>'), 'invalid-file', 'layers[0].visible', /got "no"/],
  [
    'with half a point',
    withObject('<polygon points="1"/>'),
    'invalid-file',
    'layers[1].objects[0].polygon[0].y',
    /got ""/,
  ],
  ['that is isometric', tmxOf('').replace('orthogonal', 'isometric'), 'invalid-file', 'orientation', /square tiles/],
  ['that is deep', '<group>'.repeat(65), 'too-large', '', /64 levels/],
  ['that is wide', `<map>${'<a/>'.repeat(200_000)}`, 'too-large', '', /200000 elements/],
  ['with endless attributes', `<map${' a=""'.repeat(257)}`, 'too-large', '', /256 attributes/],
  ['that is long', ' '.repeat(4_000_001), 'too-large', '', /4000000 characters/],
])('XML %s names its fault', (_name, text, code, path, message) =>
  expect(() => fromTmx(text, LEGEND)).toRefuse(code, path, message),
);
