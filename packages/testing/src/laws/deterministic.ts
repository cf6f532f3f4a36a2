import { withoutForbidden } from './forbidden';
import { demandEqual, statesOf, stepsOf, type Trial } from './trial';

/** The same seed, options and actions give the same states and events, and those show the same. */
export function deterministic(trial: Trial): void {
  const { engine, game, viewers } = trial;
  const shownOf = (state: unknown) =>
    viewers.map((viewer) => {
      const view = engine.view(state, viewer);
      const legal = engine.legalActions(state, viewer);
      return { view, legal, text: engine.render(view), status: engine.status(state, viewer) };
    });
  const run = () => {
    const steps = Array.from(stepsOf(trial));
    const start = engine.init(game.seed, game.config);
    const samples = [start, steps[steps.length >> 1]?.before ?? start, steps.at(-1)?.result.state ?? start];
    return { steps, shown: samples.map(shownOf), fingerprints: samples.map((state) => engine.fingerprint(state)) };
  };
  const first = withoutForbidden(run);
  demandEqual(run(), first, 'A second run differs');
  demandEqual(engine.init(`${game.seed}`, game.config), statesOf(trial)[0], 'The seed as text gives another game');
}
