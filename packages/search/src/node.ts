// A node stands for the moves that lead to it, not for a state, so one tree serves every imagined state.
import type { Random } from '@stepcade/core';
import { isSameJson } from '@stepcade/core/internal';
import type { Turn, Verdict } from './problem';

/** How much a move that has been tried little is favoured, as a share of the range of worths. */
const EXPLORATION = 0.35;

/** What a win adds to a share of that range, and a loss takes away: more than all of it. */
const STAKE = 2;

export interface Node {
  readonly action: unknown;
  /** By their actions as JSON. */
  readonly children: Map<string, Node>;
  /** Those of the last turn here, in order. Most turns offer the same, which saves looking them up. */
  offered: readonly Node[];
  visits: number;
  /** How often its action could have been chosen, which may depend on what was imagined. */
  chances: number;
  /** The sums over its visits. */
  outcome: number;
  worth: number;
}

/** The worths that the search has met. They are scaled to this, since each game has its own unit. */
export interface Range {
  least: number;
  most: number;
  /** Whether any line has been won or lost, which spreads the means further. */
  hasOutcomes: boolean;
}

export function createNode(action: unknown): Node {
  return { action, children: new Map(), offered: [], visits: 0, chances: 0, outcome: 0, worth: 0 };
}

export function record(path: readonly Node[], { outcome, worth }: Verdict, range: Range): void {
  range.least = Math.min(range.least, worth);
  range.most = Math.max(range.most, worth);
  range.hasOutcomes ||= outcome !== 0;
  for (const node of path) {
    node.visits++;
    node.outcome += outcome;
    node.worth += worth;
  }
}

/** The children for a turn's actions, in the order to try them: the neglected at random, then by upper confidence bound. */
export function* select(node: Node, { isOwn, actions }: Turn, range: Range, random: Random): Generator<Node> {
  const children = actions.map((action, at) => childOf(node, action, at));
  node.offered = children;
  for (const child of children) child.chances++;
  // Until a rare prize has been seen, the range is too narrow, and bounds alone would drop a gamble after a few losses.
  const isNeglected = ({ visits, chances }: Node) => visits * visits * children.length < chances;
  const neglected = children.filter(isNeglected);
  while (neglected.length > 0) yield* neglected.splice(random.int(neglected.length), 1);

  const others = children.filter((child) => !isNeglected(child));
  const bounds = others.map((child) => (isOwn ? 1 : -1) * meanOf(child, range) + doubtOf(child, range));
  while (others.length > 0) {
    const best = bounds.indexOf(bounds.reduce((a, b) => Math.max(a, b)));
    bounds.splice(best, 1);
    yield* others.splice(best, 1);
  }
}

export function mostVisited({ children }: Node, range: Range): Node | undefined {
  const tried = [...children.values()].filter(({ visits }) => visits > 0);
  return tried.sort((a, b) => b.visits - a.visits || meanOf(b, range) - meanOf(a, range))[0];
}

function childOf({ children, offered }: Node, action: unknown, at: number): Node {
  if (at < offered.length && isSameJson(offered[at].action, action)) return offered[at];
  const key = JSON.stringify(action);
  const child = children.get(key) ?? createNode(action);
  children.set(key, child);
  return child;
}

function meanOf({ visits, outcome, worth }: Node, { least, most }: Range): number {
  const share = most > least ? (worth / visits - least) / (most - least) : 0;
  return (STAKE * outcome) / visits + share;
}

/** As in UCB1, with a count of binary digits for the logarithm, which is not the same on every JavaScript engine. */
function doubtOf({ chances, visits }: Node, { hasOutcomes }: Range): number {
  const spread = hasOutcomes ? 1 + STAKE : 1;
  const digits = 32 - Math.clz32(chances);
  return EXPLORATION * spread * Math.sqrt(digits / visits);
}
