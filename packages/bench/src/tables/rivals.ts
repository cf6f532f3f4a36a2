import { figure, ratio } from '../markdown';
import { speedOf, type Work } from '../measure/probes';
import { baselineCascades, cascades } from '../races/cascades';
import { baselineDecisions, decisions } from '../races/decisions';
import { commands, peerCommands } from '../races/fantasy-land';
import { eightWayPaths, peerEightWayPaths, peerWeightedPaths, weightedPaths } from '../races/grid-paths';
import { firstPaths, L1_PATH_FINDER, laterPaths, STEPCADE } from '../races/maze-paths';
import { baselineTicks, ticks } from '../races/maze-ticks';
import { baselineNodes, nodes } from '../races/perft';
import { keys, peerKeys, peerPieces, pieces } from '../races/tetromino';
import { type Line, SHORT_PLAN, type Table } from './table';

interface Race {
  readonly title: string;
  readonly rival: string;
  ours(): Work;
  theirs(): Work;
}

const RACES: Record<string, Race> = {
  research: {
    title: '`bcts` decisions, `research`',
    rival: 'a bare loop',
    ours: () => decisions('research'),
    theirs: baselineDecisions,
  },
  guideline: {
    title: '`bcts` decisions, `guideline`',
    rival: 'the same loop',
    ours: () => decisions('guideline'),
    // The loop knows only the rules of `research`, so its games go differently.
    theirs: () => ({ run: baselineDecisions().run }),
  },
  keys: { title: 'Tetromino keys', rival: 'js-tetris-cli', ours: keys, theirs: peerKeys },
  pieces: { title: 'Tetromino pieces', rival: 'js-tetris-cli', ours: () => pieces('keys'), theirs: peerPieces },
  perft: { title: 'Perft nodes', rival: 'a tidy search', ours: nodes, theirs: baselineNodes },
  cascades: { title: 'Cascades', rival: 'nested arrays', ours: cascades, theirs: baselineCascades },
  ticks: { title: 'Maze ticks', rival: 'a mutable maze', ours: ticks, theirs: baselineTicks },
  'first-path': {
    title: 'Maze paths, with preparation',
    rival: 'l1-path-finder',
    ours: () => firstPaths(STEPCADE),
    theirs: () => firstPaths(L1_PATH_FINDER),
  },
  'later-paths': {
    title: 'Maze paths, once prepared',
    rival: 'l1-path-finder',
    ours: () => laterPaths(STEPCADE),
    theirs: () => laterPaths(L1_PATH_FINDER),
  },
  'eight-way': { title: 'Eight-way paths', rival: 'pathfinding', ours: eightWayPaths, theirs: peerEightWayPaths },
  weighted: { title: 'Weighted paths', rival: 'easystarjs', ours: weightedPaths, theirs: peerWeightedPaths },
  commands: { title: 'Fantasy Land commands', rival: 'boardgame.io', ours: commands, theirs: peerCommands },
};

function lineOf([name, race]: [string, Race]): Line {
  return {
    name,
    sides: { ours: () => speedOf(race.ours()), theirs: () => speedOf(race.theirs()) },
    cells({ figures: { ours, theirs }, ratioOf }) {
      return [race.title, figure(ours), race.rival, figure(theirs), ratio(ratioOf('ours', 'theirs'))];
    },
  };
}

export const rivals: Table = {
  name: 'rivals',
  columns: ['Work', 'Stepcade, a second', 'Rival', 'Rival, a second', 'Ratio'],
  plan: { ...SHORT_PLAN, heats: 3 },
  needsPeers: true,
  lines: Object.entries(RACES).map(lineOf),
};
