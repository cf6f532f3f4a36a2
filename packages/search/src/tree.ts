import type { AnyEngine, BotOf, Random, StateOf } from '@stepcade/core';
import { checkArguments, type SearchOptions, searchingBot, usualDepth } from './bot';
import { bestOf, createNode, type Edge, type Node, nodeAt, offer, type Range, record, refinedBy, select } from './node';
import type { Problem, Turn, Verdict } from './problem';
import { keyOf } from './view-key';

/**
 * The options of {@link treeSearch}. Its time grows with `iterations` × `depth`.
 *
 * @category Options
 */
export interface TreeOptions<State> extends SearchOptions<State> {
  /**
   * How many playouts (simulations) are run for each decision: 1 to 10,000,000. More play better.
   * @defaultValue `300`
   */
  readonly iterations?: number;
}

/** How far a game of turns between seats is played out, if it has not ended by then. */
const LONGEST_PLAYOUT = 100;

/** What a win or a loss keeps of its value for each move that it is put off. */
const DISCOUNT = 0.99;

/**
 * Makes a bot that plays by Monte Carlo tree search (MCTS). Each iteration imagines the hidden information afresh,
 * follows the moves that have done well or been tried little, and plays on at random. Seats that take turns are searched
 * too, each for its own win and by what it can see.
 *
 * @typeParam E - The type of the engine.
 * @param engine - Any engine with `imagine`.
 * @param options - What to aim for, and how long to search.
 * @returns A {@link core.Bot | Bot}, for a tournament, a match or a live game.
 * @throws {@link core.StepcadeError} `invalid-argument` for an engine without `imagine`, or for a bad option.
 *   The bot throws the same if `evaluate` returns anything but a number.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { columns } from 'stepcade/columns';
 * import { treeSearch } from 'stepcade/search';
 *
 * const entrant = { name: 'mcts', bot: treeSearch(columns, { iterations: 50 }) };
 * const { result } = playGame(columns, { entrant, seed: 1, maxActions: 5 });
 * console.log(result.score); // => 14
 * ```
 *
 * @category Searches
 */
export function treeSearch<E extends AnyEngine>(engine: E, options: TreeOptions<StateOf<E>> = {}): BotOf<E> {
  checkArguments(engine, options, { iterations: 10_000_000 });
  const { iterations = 300, depth } = options;

  function search(problem: Problem, random: Random): unknown {
    const trees = problem.choosers.map(() => ({
      roots: new Map<number, Node>(),
      range: { least: Infinity, most: -Infinity, hasOutcomes: false },
    }));
    const root = createNode();
    const longest = depth ?? (trees.length > 1 ? LONGEST_PLAYOUT : usualDepth(problem));
    for (let count = 0; count < iterations; count++) iterate(problem, root, trees, longest, random);
    return bestOf(root.offered, trees[0].range).action;
  }

  return searchingBot(engine, { ...options }, search);
}

/** A seat's part of the search. */
interface Tree {
  /** Where a seat other than the bot's first chooses. */
  readonly roots: Map<number, Node>;
  readonly range: Range;
}

/** A seat's way through its tree in one line of play. */
interface Walk {
  /** Where it chooses next. Null once it has left the tree. */
  next: Map<number, Node> | null;
  readonly path: Edge[];
  readonly range: Range;
  /** The sum of what each state of the line was worth to it. */
  worth: number;
}

/** Plays one line, in which each seat adds a move to its tree, and tells every edge that was taken how it went. */
function iterate(problem: Problem, root: Node, trees: readonly Tree[], depth: number, random: Random): void {
  const walks = trees.map(({ roots, range }): Walk => ({ next: roots, path: [], range, worth: 0 }));
  let state = problem.imagine();
  let action = descend(walks[0], root, null, problem.moves, random, true);
  let verdicts: Verdict[] | undefined;
  let length = 0;
  while (true) {
    state = problem.play(state, action);
    if (state === undefined) break;
    verdicts = problem.judge(state);
    for (const [at, { worth }] of verdicts.entries()) walks[at].worth += worth;
    const turn = ++length < depth && verdicts[0].outcome === 0 ? problem.turnIn(state) : null;
    if (!turn) break;
    action = choose(problem, state, turn, walks[turn.chooser], random);
  }
  // A first move that this imagined state rejects is as good as lost.
  verdicts ??= walks.map(({ range }) => ({ outcome: -1, worth: Math.min(range.least, 0) }));

  // A gain counts for more the sooner, and so the surer, it is. In a game of turns that hardly more than breaks ties.
  const haste = problem.engine.realTime ? 1 : 0.1;
  const sureness = surenessOf(problem, length, depth);
  for (const [at, { path, range, worth: sum }] of walks.entries()) {
    const { outcome, worth } = verdicts[at];
    const delayed = (length * worth - sum) / depth;
    record(path, { outcome: sureness * outcome, worth: worth - haste * delayed }, range);
  }
}

/** Where nobody replies, a search is shallow, and an end near its horizon is mostly the fault of random play. */
function surenessOf({ choosers }: Problem, length: number, depth: number): number {
  if (choosers.length === 1) return (depth - length + 1) / depth;
  let sureness = 1;
  for (let moves = 1; moves < length; moves++) sureness *= DISCOUNT;
  return sureness;
}

/** Beyond its tree, a seat plays at random. Even to shun a losing move would be to peek at what is hidden. */
function choose({ engine, choosers }: Problem, state: unknown, turn: Turn, walk: Walk, random: Random): unknown {
  if (!walk.next) return random.pick(turn.actions);
  const node = nodeAt(walk.next, choosers.length > 1 ? keyOf(engine.view(state)) : 0);
  const own = refinedBy(node, keyOf(engine.view(state, choosers[turn.chooser])));
  return descend(walk, node, own, turn.actions, random);
}

/** Takes an edge of a node, by the figures for the seat's own view if that has come up before. */
function descend(
  walk: Walk,
  node: Node,
  own: Node | null,
  actions: readonly unknown[],
  random: Random,
  isRoot = false,
): unknown {
  const edges = offer(node, actions);
  const ownEdges = own && offer(own, actions);
  const at = select(ownEdges ?? edges, isRoot, walk.range, random);
  walk.path.push(edges[at]);
  if (ownEdges) walk.path.push(ownEdges[at]);
  if (edges[at].visits > 0) edges[at].next ??= new Map();
  walk.next = edges[at].next;
  return actions[at];
}
