import { fromTiled, type Layout, parseMaze, type TiledLegend } from '@stepcade/maze';
import { fromTmx } from '@stepcade/maze/tmx';
import { attempt, failCommand } from '../../failure';
import { readJson, readText } from '../../files/read';

/** By the text and not the file's name, which a pipe lacks. A drawing or a C array may also start with `<` or `{`. */
function tiledReaderFor(text: string): typeof fromTmx | undefined {
  if (/^\s*<(?:\?xml|!--|!DOCTYPE|map\s)/.test(text)) return fromTmx;
  return /"(?:layers|tilewidth|compressionlevel)"\s*:/.test(text) ? fromTiled : undefined;
}

export function readLayout(file: string, legendFile: string | undefined): Layout {
  const text = readText(file);
  const readTiled = tiledReaderFor(text);
  if (legendFile === undefined) {
    if (readTiled)
      failCommand(`${file} is a Tiled map, which needs a --legend: a file such as { "7": ".", "14": " " }`);
    return attempt(`Cannot read ${file}`, () => parseMaze(text));
  }
  const legend = readJson(legendFile); // each reader validates it
  return attempt(`Cannot read ${file} with ${legendFile}`, () =>
    readTiled ? readTiled(text, legend as TiledLegend) : parseMaze(text, legend as Record<string, string>),
  );
}
