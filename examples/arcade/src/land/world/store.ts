// The one world of this browser. It is stored as its replay, from which the journal is made again after a reload.
import { serialize } from 'stepcade/core';
import { openSlot } from '../../page/storage';
import { newWorld, wizardsOf } from './hosting';
import { merge } from './merge';
import { type LandReplay, rescueWorld, type World } from './world';

/** It outlives the screen, since it may hold play that could not be stored. */
let world = newWorld();
/** The version that this tab last read or wrote. */
let known: string | undefined;
let isStored = true;

const versionOf = (replay: Partial<LandReplay> | null) =>
  serialize({ seed: replay?.seed, last: replay?.checkpoints?.at?.(-1) });

const slot = openSlot('fantasy-land', 'the Fantasy Land world', (text) => {
  try {
    return catchUp(text);
  } catch (error) {
    if (wizardsOf(world.state).length === 0) world = rescueWorld(text) ?? world;
    isStored = false;
    throw error;
  }
});

function catchUp(text: string): World {
  const version = versionOf(JSON.parse(text));
  if (version === known) return world;
  world = merge(world, text);
  known = version;
  isStored = versionOf(world.replay()) === version;
  return world;
}

function store(): void {
  const replay = world.replay();
  isStored = slot.write(replay);
  if (isStored) known = versionOf(replay);
}

/** The world as this tab last saw it. */
export const currentWorld = (): World => world;

/** Whether closing the tab would lose something. */
export const hasUnstoredPlay = (): boolean => !isStored && wizardsOf(world.state).length > 0;

/** Takes in what other tabs have played, makes a change, and stores whatever is not yet stored. */
export function updateWorld<Result>(change: (world: World) => Result): Result {
  slot.read();
  const { length } = world.log;
  try {
    return change(world);
  } finally {
    if (world.log.length > length || hasUnstoredPlay()) store();
  }
}

/** The same with no change of this tab's own. */
export const syncWorld = (): World => updateWorld((latest) => latest);

/** Puts another world in the place of this one, in every tab. */
export function replaceWorld(other: World): void {
  slot.read();
  world = other;
  store();
}

addEventListener('beforeunload', (event) => {
  if (hasUnstoredPlay()) event.preventDefault();
});
