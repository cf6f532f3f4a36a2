import type { AnyEngine, BotOf, Random, StateOf } from '@stepcade/core';
import { searchingBot, usualDepth } from './bot';
import { createNode, mostVisited, type Node, type Range, record, select } from './node';
import { checkArguments, type SearchOptions } from './options';
import { type Problem, type Reached, reach, type Turn, type Verdict } from './problem';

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

/**
 * Makes a bot that plays by Monte Carlo tree search (MCTS). Each iteration imagines the hidden information afresh,
 * follows the moves that have done well or been tried little, and plays on at random. Opponents who take turns are
 * searched too, and choose what is worst for the bot.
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
 * console.log(result.score); // => 6
 * ```
 *
 * @category Searches
 */
export function treeSearch<E extends AnyEngine>(engine: E, options: TreeOptions<StateOf<E>> = {}): BotOf<E> {
  checkArguments(engine, options, { iterations: 10_000_000 });
  const { iterations = 300, depth } = options;

  function search(problem: Problem, random: Random): unknown {
    const tree: Tree = {
      root: createNode(undefined),
      range: { least: Infinity, most: -Infinity, hasOutcomes: false },
      depth: depth ?? (problem.hasReplies ? LONGEST_PLAYOUT : usualDepth(problem)),
    };
    for (let count = 0; count < iterations; count++) iterate(problem, tree, random);
    return mostVisited(tree.root, tree.range)?.action ?? problem.moves[0];
  }

  return searchingBot(engine, { ...options }, search);
}

interface Tree {
  readonly root: Node;
  readonly range: Range;
  readonly depth: number;
}

/** Plays one line, adds its first new move to the tree, and tells each of its nodes how it went. */
function iterate(problem: Problem, { root, range, depth }: Tree, random: Random): void {
  const path = [root];
  const verdicts: Verdict[] = [];
  let state = problem.imagine();
  let turn: Turn | null = { isOwn: true, actions: problem.moves };
  while (turn && verdicts.length < depth) {
    const node = path[path.length - 1];
    const isInTree = node === root || node.visits > 0;
    const next: Reached | undefined = isInTree
      ? descend(problem, state, select(node, turn, range, random), path)
      : playAny(problem, state, turn, random);
    if (!next) break;
    state = next.state;
    verdicts.push(next.verdict);
    turn = next.verdict.outcome === 0 ? problem.turnIn(state) : null;
  }
  if (verdicts.length > 0) record(path, verdictOf(problem, verdicts, depth), range);
}

/** Plays the first of the children that is a move in this state, and adds it to the path. */
function descend(problem: Problem, state: unknown, children: Iterable<Node>, path: Node[]): Reached | undefined {
  for (const child of children) {
    const next = reach(problem, state, child.action);
    if (!next) continue;
    path.push(child);
    return next;
  }
  return undefined;
}

/** Plays at random, but not so as to lose at once, which would make every line look lost. */
function playAny(problem: Problem, state: unknown, { isOwn, actions }: Turn, random: Random): Reached | undefined {
  let losing: Reached | undefined;
  for (const left = [...actions]; left.length > 0; ) {
    const [action] = left.splice(random.int(left.length), 1);
    const next = reach(problem, state, action);
    if (next?.verdict.outcome === (isOwn ? -1 : 1)) losing = next;
    else if (next) return next;
  }
  return losing;
}

/**
 * The mean over the whole depth, so that a gain or a loss counts for more the sooner, and so the surer, it is.
 * A game of turns between seats is won or lost in full, however late.
 */
function verdictOf({ hasReplies }: Problem, verdicts: readonly Verdict[], depth: number): Verdict {
  const last = verdicts[verdicts.length - 1];
  const unplayed = depth - verdicts.length;
  const sum = verdicts.reduce((total, { worth }) => total + worth, unplayed * last.worth);
  return { outcome: hasReplies ? last.outcome : (last.outcome * (unplayed + 1)) / depth, worth: sum / depth };
}
