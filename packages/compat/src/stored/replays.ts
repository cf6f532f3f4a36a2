import type { Build, Builds } from '../builds';
import { compare } from '../compare';
import { factsOf, type Played } from '../games/play';

function record(build: Build, { game, seed, options, actions }: Played) {
  return build.core.recordReplay(game.engine(build), {
    seed,
    config: structuredClone(options),
    player: game.players?.[0],
    actions: structuredClone(actions),
    checkpointEvery: 20,
  });
}

function read(build: Build, { game, seed, options }: Played, text: string) {
  const engine = game.engine(build);
  const verdict = build.core.verifyReplay(engine, text, { seed, config: structuredClone(options) });
  if (!verdict.ok) throw new Error(`The replay does not verify (${verdict.reason}): ${verdict.message}`);
  const cursor = build.core.openReplay(engine, text);
  const middle = Math.floor(cursor.replay.actions.length / 2);
  return {
    verifyReplay: { ...verdict, state: engine.fingerprint(verdict.state) },
    openReplay: { replay: cursor.replay, middle: engine.view(cursor.seek(middle)) },
  };
}

/** Today's build must verify and open the release's replay of a game, and record the same one. */
export function compareReplay(builds: Builds, played: Played): void {
  const facts = factsOf(played);
  const { recordReplay } = compare(builds, facts, (build) => ({ recordReplay: record(build, played) }));
  const text = builds.release.core.serialize(recordReplay);
  compare(builds, facts, (build) => read(build, played, text));
}
