import { fromTiled, type Layout, parseMaze, type TiledLegend } from '@stepcade/maze';
import { fromTmx } from '@stepcade/maze/tmx';
import { attempt, failCommand } from '../../failure';
import { readDosText, readJson } from '../../files/read';
import type { OptionFlags } from '../hosted';

export const layoutFlags: OptionFlags = {
  flags: [
    ['--layout <file>', 'a maze as text or numbers, or as a Tiled map in JSON or TMX'],
    ['--legend <file>', "what the layout's characters, numbers or tile ids mean, as a JSON file"],
  ],
  read({ layout, legend }: { readonly layout?: string; readonly legend?: string }) {
    if (layout !== undefined) return { layout: readLayout(layout, legend) };
    return legend === undefined ? {} : failCommand('--legend goes with --layout');
  },
};

/** By the text and not the file's name, which a pipe lacks. A drawing or a C array may also start with `<` or `{`. */
function tiledReaderFor(text: string): typeof fromTmx | undefined {
  if (/^\s*<(?:\?xml|!--|!DOCTYPE|map\s)/.test(text)) return fromTmx;
  return /"(?:layers|tilewidth|compressionlevel)"\s*:/.test(text) ? fromTiled : undefined;
}

function readLayout(file: string, legendFile: string | undefined): Layout {
  const text = readDosText(file); // mazes of box-drawing characters are often from DOS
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
