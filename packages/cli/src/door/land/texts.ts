import { type TextPack, wizardTexts } from '@stepcade/fantasy-land';
import { Command } from 'commander';
import { formatTable, print } from '../../terminal/output';
import { readExtras } from '../world/folder';
import { requireWorld } from '../world/saves';

function packOf(folder: string | undefined): TextPack {
  if (folder === undefined) return wizardTexts;
  requireWorld(folder);
  return readExtras(folder).pack;
}

/** A row for each line of each variant. The first has the name that its file in texts/ would have. */
function rowsOf([key, wordings]: [string, TextPack[string]]): string[][] {
  return [wordings].flat().flatMap((wording, variant) => {
    const name = variant === 0 ? key : `${key}-${variant}`;
    return wording?.split('\n').map((line, at) => [at === 0 ? name : '', line]) ?? [];
  });
}

export const textsCommand = new Command('texts')
  .description('list the keys of the texts that a world can replace, with their wording')
  .argument('[dir]', "a world's folder (default: the built-in texts)")
  .option('--json', 'as a file for texts.json')
  .action((folder: string | undefined, { json }: { json?: boolean }) => {
    const pack = packOf(folder);
    print(json ? JSON.stringify(pack, null, 2) : formatTable('ll', Object.entries(pack).flatMap(rowsOf)));
  });
