import { failCommand } from '../../failure';
import type { BuiltIn, OptionFlags } from '../hosted';

const layoutFlags: OptionFlags = {
  flags: [
    ['--layout <file>', 'a maze as text or numbers, or as a Tiled map in JSON or TMX'],
    ['--legend <file>', "what the layout's characters, numbers or tile ids mean, as a JSON file"],
  ],
  async read({ layout, legend }: { readonly layout?: string; readonly legend?: string }) {
    if (layout === undefined) return legend === undefined ? {} : failCommand('--legend goes with --layout');
    const { readLayout } = await import('./layout');
    return { layout: readLayout(layout, legend) };
  },
};

export const maze: BuiltIn = {
  id: 'maze',
  load: () => import('@stepcade/maze'),
  loadPainter: () => import('./paint'),
  hostKeys: { help: ['h'] },
  optionFlags: layoutFlags,
};
