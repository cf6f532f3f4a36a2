import { fromTiled, type Layout, parseMaze, type TiledLegend } from '@stepcade/maze';
import { attempt, failCommand } from '../../failure';
import { readJson, readText } from '../../files/read';
import type { OptionFlags } from '../hosted';

export const layoutFlags: OptionFlags = {
  flags: [
    ['--layout <file>', 'a maze as text, or as a Tiled map in JSON'],
    ['--legend <file>', "the Tiled map's legend, as a JSON file"],
  ],
  read({ layout, legend }: { readonly layout?: string; readonly legend?: string }) {
    if (layout !== undefined) return { layout: readLayout(layout, legend) };
    return legend === undefined ? {} : failCommand('--legend goes with --layout');
  },
};

function readLayout(file: string, legendFile: string | undefined): Layout {
  const text = readText(file);
  const legend = legendFile === undefined ? undefined : (readJson(legendFile) as TiledLegend);
  if (!legend && text.trimStart().startsWith('{')) failCommand(`${file} is a Tiled map, which needs a --legend`);
  return attempt(`Cannot read ${file}`, () => (legend ? fromTiled(text, legend) : parseMaze(text)));
}
