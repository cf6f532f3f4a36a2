import { type FantasyLandAction, hostView } from '@stepcade/fantasy-land';
import type { Store } from '../land/store';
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
  const height = Math.max(...drawings.map(({ length }) => length));
  talk.heading(talk.text('screen.askPortrait'));
  for (let row = 0; row < height; row++)
    talk.say(
      drawings
        .map((lines) => (lines[row] ?? '').padEnd(9))
        .join('')
        .trimEnd(),
    );
  const answer = Number(await talk.ask('screen.choose'));
  return PORTRAITS.includes(answer) ? answer : 1;
}

/** Makes a new caller's character, and says whether that worked. No lock is held while they think. */
export async function enrol(store: Store, talk: Talk, player: string, usualAlias: string): Promise<boolean> {
  const { aliases, portraits } = await store.change(({ state }) => hostView(state).options);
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
    const action: FantasyLandAction = { type: 'join', player, alias, side, seeks, portrait };
    const step = await store.change((land) => land.step(action));
    if (step.ok) return true;
    talk.tell(`reason.${step.reason}`);
    if (!aliases || !step.reason.includes('name')) return false;
  }
}
