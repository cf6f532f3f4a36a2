import { type FantasyLandAction, type FantasyLandReason, fantasyLand, hostView } from '@stepcade/fantasy-land';
import type { Account } from '../world/accounts';
import { lookAlikeRefusal } from '../world/look-alikes';
import type { Land, Store } from '../world/store';
import { inTiers } from './layout';
import type { Choice, Talk } from './talk';

const PORTRAITS = [1, 2, 3, 4, 5, 6, 7, 8];

async function insist<Value>(talk: Talk, question: string, choices: readonly Choice<Value>[]): Promise<Value> {
  talk.heading(talk.text(question));
  for (;;) {
    const value = await talk.choose(choices);
    if (value !== undefined) return value;
  }
}

async function askPortrait(talk: Talk): Promise<number> {
  const drawings = PORTRAITS.map((number) => [`${number}.`, ...talk.text(`portrait.${number}`).split('\n')]);
  talk.heading(talk.text('screen.askPortrait'));
  talk.say(inTiers(drawings, talk.width));
  const answer = Number(await talk.ask('screen.choose'));
  return PORTRAITS.includes(answer) ? answer : 1;
}

/** Finds a caller's player, and claims it for this process. */
export function admit(store: Store, account: Account) {
  return store.change(async (land) => {
    const player = land.identify(account);
    await land.claim(player);
    return { player, isNew: fantasyLand.view(land.state, player).you === null };
  });
}

/** Returns why not, if the player could not join. */
function join(land: Land, action: FantasyLandAction & { type: 'join' }): FantasyLandReason | undefined {
  const trial = fantasyLand.step(land.state, action);
  const refusal = trial.ok ? lookAlikeRefusal(land.state, action.alias ?? action.player) : trial.reason;
  if (!refusal) land.step(action);
  return refusal;
}

/** Makes a new caller's character, and says whether that worked. No lock is held while they think. */
export async function enrol(store: Store, talk: Talk, player: string, usualAlias: string): Promise<boolean> {
  const { aliases, portraits } = hostView(await store.look()).options;
  const side = await insist(
    talk,
    'screen.askSide',
    (['sun', 'moon'] as const).map((value) => ({ label: talk.text(`side.${value}`), value })),
  );
  const seeks = await insist(
    talk,
    'screen.askSeeks',
    (['both', 'other', 'same'] as const).map((value) => ({ label: talk.text(`seeks.${value}`), value })),
  );
  const portrait = portraits ? await askPortrait(talk) : undefined;
  for (;;) {
    const alias = aliases
      ? ((await talk.ask('screen.askAlias', { name: usualAlias })) || usualAlias).slice(0, 200)
      : undefined;
    const refusal = await store.change((land) => join(land, { type: 'join', player, alias, side, seeks, portrait }));
    if (!refusal) return true;
    talk.tell(`reason.${refusal}`);
    if (!aliases || !refusal.includes('name')) return false;
  }
}
