// A node stands for the moves that lead to it, not for a state, so one tree serves every imagined state.
import type { Random } from '@stepcade/core';
import type { Turn, Verdict } from './problem';

/** How much a move that has been tried little is favoured, as a share of the range of worths. */
const EXPLORATION = 0.35;

export interface Node {
  readonly action: unknown;
  /** By their actions as JSON. */
  readonly children: Map<string, Node>;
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
}

export function createNode(action: unknown): Node {
  return { action, children: new Map(), visits: 0, chances: 0, outcome: 0, worth: 0 };
}

export function record(path: readonly Node[], { outcome, worth }: Verdict, range: Range): void {
  range.least = Math.min(range.least, worth);
  range.most = Math.max(range.most, worth);
  for (const node of path) {
    node.visits++;
    node.outcome += outcome;
    node.worth += worth;
  }
}

/** The children for a turn's actions, in the order to try them: the untried at random, then by upper confidence bound. */
export function* select(node: Node, { isOwn, actions }: Turn, range: Range, random: Random): Generator<Node> {
  const children = actions.map((action) => childOf(node, action));
  for (const child of children) child.chances++;
  const untried = children.filter(({ visits }) => visits === 0);
  while (untried.length > 0) yield* untried.splice(random.int(untried.length), 1);

  const boundOf = (child: Node) => (isOwn ? 1 : -1) * meanOf(child, range) + doubtOf(child);
  const tried = children.filter(({ visits }) => visits > 0);
  const bounds = tried.map(boundOf);
  while (tried.length > 0) {
    const best = bounds.indexOf(bounds.reduce((a, b) => Math.max(a, b)));
    bounds.splice(best, 1);
    yield* tried.splice(best, 1);
  }
}

export function mostVisited({ children }: Node, range: Range): Node | undefined {
  const tried = [...children.values()].filter(({ visits }) => visits > 0);
  return tried.sort((a, b) => b.visits - a.visits || meanOf(b, range) - meanOf(a, range))[0];
}

function childOf({ children }: Node, action: unknown): Node {
  const key = JSON.stringify(action);
  const child = children.get(key) ?? createNode(action);
  children.set(key, child);
  return child;
}

function meanOf({ visits, outcome, worth }: Node, { least, most }: Range): number {
  const share = most > least ? (worth / visits - least) / (most - least) : 0;
  return outcome / visits + share;
}

/** As in UCB1, with a count of binary digits for the logarithm, which is not the same on every JavaScript engine. */
function doubtOf({ chances, visits }: Node): number {
  const digits = 32 - Math.clz32(chances);
  return EXPLORATION * Math.sqrt(digits / visits);
}
