import type { Build } from './builds';

const MOST_DRAWS = 100;

/** Draws inputs until the release accepts one. What it refuses is no promise, since a later one may allow more. */
export function drawAccepted<Input>(release: Build, draw: () => Input, use: (input: Input) => unknown): Input {
  let refusal: unknown;
  for (let count = 0; count < MOST_DRAWS; count++) {
    const input = draw();
    try {
      use(structuredClone(input));
      return input;
    } catch (error) {
      if (!(error instanceof release.core.StepcadeError)) throw error;
      refusal = error;
    }
  }
  throw new Error(`The release refused ${MOST_DRAWS} generated inputs in a row`, { cause: refusal });
}
