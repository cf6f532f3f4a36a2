// The parts of js-tetris-cli that are used.
import { peer } from './load';

/** A piece's cells in rows, where 0 is empty. */
export type Drawing = number[][];

interface Blocks {
  blockConfig: Drawing;
  rotateBlockConfig(): void;
}

interface Settings {
  matrix: object;
  pieceTypes: Record<string, { blockConfig: Drawing }>;
}

interface Game {
  activeBlocks: Blocks;
  lines: number;
  topOut: boolean;
  setActiveBlocks(blocks: Blocks): void;
  moveBlocksLeft(): void;
  moveBlocksRight(): void;
  moveBlocksDown(): void;
  rotateBlocks(): void;
}

function classOf<Class>(name: string): Class {
  return peer<{ default: Class }>(`js-tetris-cli/dist/src/${name}`).default;
}

export function jsTetrisCli() {
  const Game = classOf<new (settings: Settings, matrix: object) => Game>('game');
  const Matrix = classOf<new (size: object) => object>('matrix');
  const Config = classOf<new () => Settings>('config');
  const Blocks = classOf<new (type: { blockConfig: Drawing }, x: number, y: number) => Blocks>('blocks');
  const settings = new Config();
  const pristine = new Config().pieceTypes;
  return {
    start: () => new Game(settings, new Matrix({ ...settings.matrix, rows: 20, columns: 10 })),
    // It turns a piece by changing the shared drawing, so each piece needs a copy.
    piece: (letter: string) =>
      new Blocks({ blockConfig: pristine[letter].blockConfig.map((row) => row.slice()) }, 3, 0),
  };
}
