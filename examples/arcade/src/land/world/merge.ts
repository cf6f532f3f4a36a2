import { serialize } from 'stepcade/core';
import { type LandReplay, loadWorld, OWN_LIMITS, type World } from './world';

/** This tab's world, brought up to date with a replay that another tab has stored. It throws if that is damaged. */
export function merge(ours: World, text: string): World {
  const { seed, actions }: Partial<LandReplay> = JSON.parse(text) ?? {};
  if (seed !== ours.seed || !Array.isArray(actions)) return loadWorld(text, OWN_LIMITS);

  const fork = ours.log.findIndex(({ action }, at) => serialize(action) !== serialize(actions[at] ?? null));
  // As a rule they have only gone further, and their few new actions are all that must be played.
  if (fork < 0 && actions.slice(ours.log.length).every((action) => ours.play(action).ok)) return ours;

  const theirs = loadWorld(text, OWN_LIMITS);
  // If they merely stop short of us, somebody has opened an earlier copy on purpose.
  const haveBothPlayed = fork >= 0 && fork < actions.length;
  if (haveBothPlayed) for (const { action } of ours.log.slice(fork)) theirs.play(action);
  return theirs;
}
