// What the subcommands of `land` are made of.
import { type FantasyLandAction, textOf, wizardTexts } from '@stepcade/fantasy-land';
import { Command } from 'commander';
import { failCommand } from '../../failure';
import { repeatable } from '../../flags';
import { requireWorld } from '../world/saves';
import { folderStore, type Land, withWorld } from '../world/store';

export const subcommand = (name: string, description: string): Command =>
  new Command(name).description(description).argument('<dir>', "the world's folder");

export const SET = ['--set <name=value>', 'as JSON or plain text; may be repeated', repeatable] as const;

export const look = (dir: string) => folderStore(dir).look();

/** Takes one action on a world, and makes a rejection an error. */
export function act(dir: string, choose: (land: Land) => FantasyLandAction): Promise<void> {
  return folderStore(dir).change((land) => {
    const step = land.step(choose(land));
    if (!step.ok) failCommand(textOf(wizardTexts, `reason.${step.reason}`));
  });
}

/** Has a world to itself, to change its files. */
export function tend(dir: string, work: (write: (save: string) => void) => void): Promise<void> {
  requireWorld(dir);
  return withWorld(dir, work);
}
