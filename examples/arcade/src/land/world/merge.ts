import { serialize } from 'stepcade/core';
import { type LandReplay, loadWorld, OWN_LIMITS, type World } from './world';

/** A world that holds all that two tabs have played. */
interface Merged {
  readonly world: World;
  /** Whether the other tab's replay holds all of it. */
  readonly isStored: boolean;
}

/** Brings this tab's world up to date with a replay that another tab has stored. It throws if that is damaged. */
export function merge(ours: World, text: string): Merged {
  const actions = actionsIn(text, ours);
  const fork = ours.log.findIndex(({ action }, at) => serialize(action) !== serialize(actions[at] ?? null));
  // As a rule they have only gone further, and their few new actions are all that must be played.
  if (fork < 0) {
    for (const action of actions.slice(ours.log.length)) ours.play(action);
    if (serialize(ours.replay()) === text) return { world: ours, isStored: true };
  }

  const theirs = loadWorld(text, OWN_LIMITS);
  // If they merely stop short of us, somebody has opened an earlier copy on purpose.
  const haveBothPlayed = fork >= 0 && fork < actions.length;
  if (haveBothPlayed) for (const { action } of ours.log.slice(fork)) theirs.play(action);
  return { world: theirs, isStored: !haveBothPlayed };
}

/** None if the text is of another world, or is no replay. The verifier has the better words for that. */
function actionsIn(text: string, world: World): LandReplay['actions'] {
  try {
    const { seed, actions }: LandReplay = JSON.parse(text);
    return seed === world.seed ? [...actions] : [];
  } catch {
    return [];
  }
}
