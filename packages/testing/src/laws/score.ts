import { demand, stepsOf, type Trial } from './trial';

/** No action lowers anyone's score. */
export function scoreNeverFalls(trial: Trial): void {
  const { engine, viewers } = trial;
  for (const { index, before, result } of stepsOf(trial)) {
    for (const viewer of viewers) {
      const from = engine.status(before, viewer).score;
      const to = engine.status(result.state, viewer).score;
      demand(to >= from, `Action ${index} lowers a score from ${from} to ${to}`);
    }
  }
}
