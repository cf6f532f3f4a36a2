import { dirname, resolve } from 'node:path';
import { fromTiled, type Layout, parseMaze, type TiledLegend } from '@stepcade/maze';
import { fromTmx } from '@stepcade/maze/tmx';
import { attempt, failCommand } from '../../failure';
import { readJson, readText } from '../../files/read';

const LDTK = /"(?:__header__|layerInstances)"\s*:/;

/** By the text and not the file's name, which a pipe lacks. A drawing or a C array may also start with `<` or `{`. */
function tiledReaderFor(text: string): typeof fromTmx | undefined {
  if (/^\s*<(?:\?xml|!--|!DOCTYPE|map\s)/.test(text)) return fromTmx;
  return /"(?:layers|tilewidth|compressionlevel)"\s*:/.test(text) || LDTK.test(text) ? fromTiled : undefined;
}

export function readLayout(file: string, legendFile: string | undefined): Layout {
  const text = readText(file);
  const readTiled = tiledReaderFor(text);
  if (legendFile === undefined) {
    if (!readTiled) return attempt(`Cannot read ${file}`, () => parseMaze(text));
    // No legend would help, and the reader says what would.
    if (LDTK.test(text)) return attempt(`Cannot read ${file}`, () => fromTiled(text, {}));
    failCommand(`${file} is a Tiled map, which needs a --legend: a file such as { "7": ".", "14": " " }`);
  }
  const legend = readJson(legendFile); // each reader validates it
  const files = (path: string) => readText(resolve(dirname(file), path));
  return attempt(`Cannot read ${file} with ${legendFile}`, () =>
    readTiled ? readTiled(text, legend as TiledLegend, { files }) : parseMaze(text, legend as Record<string, string>),
  );
}
