// Restates a TMX map in the terms of Tiled's JSON, so that one reader serves both. It judges nothing itself: a value
// that is not what it should be stays text, for that reader's schemas to name.
import { describe } from '@stepcade/core/internal';
import { failMap, MOST_ITEMS } from './map';
import type { XmlElement } from './xml';

type Fields = Record<string, unknown>;

const LAYERS = ['layer', 'objectgroup', 'imagelayer', 'group'];

/** The attributes that are text even when they look like numbers. */
const TEXTS = ['name', 'type', 'class', 'template', 'source'];

const FLAGS = ['visible', 'infinite'];
const FLAG_VALUES = new Map([
  ['0', false],
  ['1', true],
  ['false', false],
  ['true', true],
]);

const childrenOf = (element: XmlElement, name: string) => element.children.filter((child) => child.name === name);

const childOf = (element: XmlElement, name: string) => element.children.find((child) => child.name === name);

function asNumber(text: string): number | string {
  const number = Number(text);
  return text.trim() === '' || Number.isNaN(number) ? text : number;
}

function typed(name: string, text: string): unknown {
  if (TEXTS.includes(name)) return text;
  return FLAGS.includes(name) ? (FLAG_VALUES.get(text) ?? text) : asNumber(text);
}

function fieldsOf(element: XmlElement | undefined): Fields {
  const attributes = Object.entries(element?.attributes ?? {});
  return Object.fromEntries(attributes.map(([name, text]) => [name, typed(name, text)]));
}

export function tmxToJson(map: XmlElement): Fields {
  if (map.name !== 'map') failMap('', `expected the element "map", got ${describe(map.name)}`);
  return { ...fieldsOf(map), tilesets: childrenOf(map, 'tileset').map(tilesetOf), layers: layersOf(map) };
}

/** An external tileset, or a template. */
export function partToJson(root: XmlElement): Fields {
  if (root.name === 'tileset') return { ...tilesetOf(root), type: 'tileset' };
  const [tileset, object] = ['tileset', 'object'].map((name) => childOf(root, name));
  return { type: root.name, tileset: tileset && fieldsOf(tileset), object: object && objectOf(object) };
}

const tilesetOf = (tileset: XmlElement): Fields => ({
  ...fieldsOf(tileset),
  tileoffset: fieldsOf(childOf(tileset, 'tileoffset')),
  tiles: childrenOf(tileset, 'tile').map(tileOf),
});

function tileOf(tile: XmlElement): Fields {
  const image = fieldsOf(childOf(tile, 'image'));
  return { ...fieldsOf(tile), imagewidth: image.width, imageheight: image.height };
}

const layersOf = (parent: XmlElement): Fields[] =>
  parent.children
    .filter(({ name }) => LAYERS.includes(name))
    .map((layer) => ({
      ...fieldsOf(layer),
      ...dataOf(childOf(layer, 'data')),
      layers: layersOf(layer),
      objects: childrenOf(layer, 'object').map(objectOf),
    }));

function dataOf(data: XmlElement | undefined): Fields {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const idsIn = (holder: XmlElement) =>
    encoding ? holder.text : childrenOf(holder, 'tile').map(({ attributes }) => asNumber(attributes.gid ?? '0'));
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...fieldsOf(chunk), data: idsIn(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: idsIn(data) }) };
}

/** It has only the fields that the file gives, since a template may supply the rest. */
function objectOf(object: XmlElement): Fields {
  const fields = fieldsOf(object);
  for (const shape of object.children) {
    if (shape.name === 'point') fields.point = true;
    if (shape.name === 'polygon' || shape.name === 'polyline') fields[shape.name] = pointsOf(shape);
  }
  return fields;
}

/** From `0,0 16,0 16,8`. One point past the limit is enough for the list to be refused. */
function pointsOf(shape: XmlElement): Fields[] | undefined {
  const pairs = shape.attributes.points?.split(/\s+/, MOST_ITEMS + 2).filter(Boolean);
  return pairs?.map((pair) => {
    const [x, y = ''] = pair.split(',', 2);
    return { x: asNumber(x), y: asNumber(y) };
  });
}
