import { drawAccepted } from '../accepted';
import type { Build, Builds } from '../builds';
import { compare } from '../compare';
import { type Dice, openDice } from '../dice';

/** Calls of a stand-alone function, over generated inputs. */
export interface Probe<Input> {
  readonly name: string;
  readonly runs: number;
  input(dice: Dice, release: Build): Input;
  call(build: Build, input: Input): unknown;
}

/** Returns how many inputs were compared. */
export type Comparison = (builds: Builds) => number;

export function probe<Input>({ name, runs, input, call }: Probe<Input>): Comparison {
  return (builds) => {
    const { release } = builds;
    const dice = openDice(release, name);
    for (let run = 0; run < runs; run++) {
      const drawn = drawAccepted(
        release,
        () => input(dice, release),
        (candidate) => call(release, candidate),
      );
      compare(builds, { function: name, input: drawn }, (build) => call(build, structuredClone(drawn)));
    }
    return runs;
  };
}
