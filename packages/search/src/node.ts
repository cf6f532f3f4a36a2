// One seat's tree. A node is a point at which it chooses, and holds only what the seat could know there, so one tree
// serves every imagined state and no choice leans on a secret.
import type { Random } from '@stepcade/core';
import { isSameJson } from '@stepcade/core/internal';
import type { Verdict } from './problem';

/** How much a move that has been tried little is favoured, as a share of the range of worths. */
const EXPLORATION = 0.35;

/** What a win adds to a share of that range, and a loss takes away: more than all of it. */
const STAKE = 2;

/** How much its worth counts in a line that is won: less than winning one move later costs. */
const WORTH_OF_A_WIN = 0.01;

/**
 * How much of an even share of the lines each first move is sure of. A move that pays only once a later one has been
 * learnt needs many, and at the root, trying a bad move spoils no figure above it.
 */
const ROOT_SHARE = 0.5;

/** An action at a node, and how the lines that took it went. */
export interface Edge {
  readonly action: unknown;
  /** Where the seat next chooses, by what everyone can see there. */
  next: Map<number, Node> | null;
  visits: number;
  /** How often it could have been chosen, which may depend on what was imagined. */
  chances: number;
  /** The sums over its visits. Each worth is counted by a weight. */
  outcome: number;
  worth: number;
  weight: number;
}

export interface Node {
  /** By their actions as JSON. */
  readonly edges: Map<string, Edge>;
  /** Those of the last visit, in order. Most visits offer the same, which saves looking them up. */
  offered: readonly Edge[];
  /** The same point told apart by the seat's own view. Most views come up only once, and get no node. */
  readonly byView: Map<number, Node | null>;
  visits: number;
}

/** The worths that a seat has met. They are scaled to this, since each game has its own unit. */
export interface Range {
  least: number;
  most: number;
  /** Whether any line has been won or lost, which spreads the means further. */
  hasOutcomes: boolean;
}

export const createNode = (): Node => ({ edges: new Map(), offered: [], byView: new Map(), visits: 0 });

export function nodeAt(nodes: Map<number, Node>, key: number): Node {
  const node = nodes.get(key) ?? createNode();
  nodes.set(key, node);
  return node;
}

/** The node for a view that has come up here before, or else null. */
export function refinedBy({ byView }: Node, key: number): Node | null {
  const node = byView.has(key) ? (byView.get(key) ?? createNode()) : null;
  byView.set(key, node);
  return node;
}

/** Notes a visit, and returns the edges of these actions. */
export function offer(node: Node, actions: readonly unknown[]): readonly Edge[] {
  node.offered = actions.map((action, at) => edgeOf(node, action, at));
  node.visits++;
  for (const edge of node.offered) edge.chances++;
  return node.offered;
}

function edgeOf({ edges, offered }: Node, action: unknown, at: number): Edge {
  if (at < offered.length && isSameJson(offered[at].action, action)) return offered[at];
  const key = JSON.stringify(action);
  const edge = edges.get(key) ?? { action, next: null, visits: 0, chances: 0, outcome: 0, worth: 0, weight: 0 };
  edges.set(key, edge);
  return edge;
}

export function record(path: readonly Edge[], { outcome, worth }: Verdict, range: Range): void {
  range.least = Math.min(range.least, worth);
  range.most = Math.max(range.most, worth);
  range.hasOutcomes ||= outcome !== 0;
  const weight = outcome > 0 ? WORTH_OF_A_WIN : 1;
  for (const edge of path) {
    edge.visits++;
    edge.outcome += outcome;
    edge.worth += weight * worth;
    edge.weight += weight;
  }
}

/** The index of the edge to try: a neglected one at random, or else by upper confidence bound. */
export function select(edges: readonly Edge[], isRoot: boolean, range: Range, random: Random): number {
  // Until a rare prize has been seen, the range is too narrow, and bounds alone would drop a gamble after a few losses.
  const neglected = edges.filter(({ visits, chances }) => {
    const fairShare = chances / edges.length;
    return visits * visits < fairShare || (isRoot && visits < ROOT_SHARE * fairShare);
  });
  if (neglected.length > 0) return edges.indexOf(random.pick(neglected));
  return indexOfMost(edges.map((edge) => meanOf(edge, range) + doubtOf(edge, range)));
}

/** The edge that is surest to be good. */
export function bestOf(edges: readonly Edge[], range: Range): Edge {
  const tried = edges.filter(({ visits }) => visits > 0);
  return tried[indexOfMost(tried.map((edge) => meanOf(edge, range) - doubtOf(edge, range)))];
}

const indexOfMost = (values: readonly number[]) => values.indexOf(values.reduce((a, b) => Math.max(a, b)));

/** A line that is won counts as nearly the best worth, so that no score is a reason to put a win off. */
function meanOf({ visits, outcome, worth, weight }: Edge, { least, most }: Range): number {
  const shortfall = most > least ? (weight * most - worth) / (most - least) : 0;
  return (STAKE * outcome - shortfall) / visits;
}

/** As in UCB1, with a count of binary digits for the logarithm, which is not the same on every JavaScript engine. */
function doubtOf({ chances, visits }: Edge, { hasOutcomes }: Range): number {
  const spread = hasOutcomes ? 1 + STAKE : 1;
  const digits = 32 - Math.clz32(chances);
  return EXPLORATION * spread * Math.sqrt(digits / visits);
}
