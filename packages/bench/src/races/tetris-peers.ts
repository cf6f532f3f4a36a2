// The parts of the two other tetromino engines that are used.
import { peer } from '../peers';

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

interface MutableGame {
  activeBlocks: Blocks;
  lines: number;
  topOut: boolean;
  setActiveBlocks(blocks: Blocks): void;
  moveBlocksLeft(): void;
  moveBlocksRight(): void;
  moveBlocksDown(): void;
  rotateBlocks(): void;
}

interface ReactGame {
  piece: { piece: string };
  lines: number;
}

interface ReactTetris {
  getBlocks(letter: string): Drawing[];
  reactTetris: {
    init(): ReactGame;
    update(game: ReactGame, action: 'FLIP_CLOCKWISE' | 'MOVE_LEFT' | 'MOVE_RIGHT' | 'HARD_DROP'): ReactGame;
  };
}

function mutableClass<Class>(name: string): Class {
  return peer<{ default: Class }>(`js-tetris-cli/dist/src/${name}`).default;
}

export function mutablePeer() {
  const Game = mutableClass<new (settings: Settings, matrix: object) => MutableGame>('game');
  const Matrix = mutableClass<new (size: object) => object>('matrix');
  const Config = mutableClass<new () => Settings>('config');
  const Blocks = mutableClass<new (type: { blockConfig: Drawing }, x: number, y: number) => Blocks>('blocks');
  const settings = new Config();
  const pristine = new Config().pieceTypes;
  return {
    start: () => new Game(settings, new Matrix({ ...settings.matrix, rows: 20, columns: 10 })),
    // It turns a piece by changing the shared drawing, so each piece needs a copy.
    piece: (letter: string) =>
      new Blocks({ blockConfig: pristine[letter].blockConfig.map((row) => row.slice()) }, 3, 0),
  };
}

export const reactPeer = () => peer<ReactTetris>();
