// The one world of this browser. It is stored as its replay, from which the journal is made again after a reload.
import { storedText } from '../../page/local';
import { openSlot } from '../../page/storage';
import { newWorld, wizardsOf } from './hosting';
import { merge } from './merge';
import { rescueWorld, type World } from './world';

/** The name of the world's slot. */
export const WORLD_SLOT = 'fantasy-land';

/** It outlives the screen, since it may hold play that could not be stored. */
let world = newWorld();
let isStored = false;

const slot = openSlot(WORLD_SLOT, 'the Fantasy Land world', (text) => merge(world, text));

const isEmpty = () => wizardsOf(world.state).length === 0;

/** If what is stored is gone or damaged, play goes on in the world that this tab has, or in what can be rescued. */
function catchUp(): void {
  if (!slot.isStale()) return;
  const merged = slot.read();
  isStored = merged?.isStored ?? false;
  if (merged) world = merged.world;
  else if (isEmpty()) world = rescueWorld(storedText(WORLD_SLOT) ?? '') ?? world;
}

function store(): void {
  isStored = slot.write(world.replay());
}

/** The world as this tab last saw it. */
export const currentWorld = (): World => world;

/** Whether closing the tab would lose something. */
export const hasUnstoredPlay = (): boolean => !isStored && !isEmpty();

/** Takes in what other tabs have played, makes a change, and stores whatever is not yet stored. */
export function updateWorld<Result>(change: (world: World) => Result): Result {
  catchUp();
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
  catchUp();
  world = other;
  store();
}

addEventListener('beforeunload', (event) => {
  if (hasUnstoredPlay()) event.preventDefault();
});
