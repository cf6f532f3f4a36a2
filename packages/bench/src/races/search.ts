import assert from 'node:assert/strict';
import { playGame, playMatch } from 'stepcade/arena';
import type { AnyEngine, BotOf, Game } from 'stepcade/core';
import type { SearchOptions } from 'stepcade/search';
import { dice } from '../dice';
import type { Work } from '../measure/probes';
import { firstBotOf } from './everyday';

interface Question {
  readonly view: unknown;
  readonly legal: readonly unknown[];
  readonly seat: string | undefined;
}

const QUESTIONS = 50;

/** What the game's first entrant is asked in the opening of a game. In a match it plays against itself. */
function questionsOf(game: Game): Question[] {
  const questions: Question[] = [];
  const bot: BotOf<AnyEngine> = () => {
    const choose = firstBotOf(game)();
    return (view, legal, random, seat) => {
      questions.push({ view, legal, seat });
      return choose(view, legal, random, seat);
    };
  };
  const entrants = [
    { name: 'one', bot },
    { name: 'two', bot },
  ];
  if (game.engine.seats) playMatch(game.engine, { entrants, seed: 0, maxActions: QUESTIONS / 2 });
  else playGame(game.engine, { entrant: entrants[0], seed: 0, maxActions: QUESTIONS });
  return questions;
}

export function imagining(game: Game): Work {
  const { imagine } = game.engine;
  assert(imagine, `${game.engine.id} has no imagine`);
  const questions = questionsOf(game);
  const random = dice();
  return { run: () => questions.map(({ view, seat }) => imagine(view, random, seat)).length };
}

/** A node is a state that is given to `evaluate`. The search has its default size. */
export function searching(
  game: Game,
  search: (engine: AnyEngine, options: SearchOptions<unknown>) => BotOf<AnyEngine>,
): Work {
  const { engine } = game;
  let nodes = 0;
  const bot = search(engine, {
    evaluate(state, seat) {
      nodes++;
      return engine.status(state, seat).score;
    },
  });
  const random = dice();
  const questions = random.shuffle(questionsOf(game));
  let asked = 0;
  return {
    run() {
      const { view, legal, seat } = questions[asked++ % questions.length];
      nodes = 0;
      bot()(view, legal, random, seat);
      return nodes;
    },
  };
}
