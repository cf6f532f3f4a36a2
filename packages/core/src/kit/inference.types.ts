// Checked by the compiler alone: a definition needs no annotation, and gives exact types.
import * as v from 'valibot';
import type { ActionOf, EventOf, ReasonOf, ViewOf } from '..';
import { accept, defineEngine, reject } from '.';

const side = v.picklist(['left', 'right']);

const doors = defineEngine({
  id: 'doors',
  options: v.strictObject({ rounds: v.optional(v.number(), 3) }),
  state: v.strictObject({
    phase: v.picklist(['choosing', 'done']),
    opened: v.array(side),
    last: v.nullable(v.strictObject({ side })),
  }),
  actions: { pass: {}, open: { side, force: v.optional(v.picklist([1, 2]), 1) } },
  init: () => ({ phase: 'choosing', opened: [], last: { side: 'left' } }),
  step(state, action) {
    if (action.type === 'pass') return accept({ ...state, phase: 'done', opened: ['left'] });
    if (action.force > state.config.rounds) return reject(state, 'too-hard');
    const opened = [...state.opened, action.side];
    return accept({ ...state, opened, last: { side: 'right' } }, [{ type: 'opened', side: action.side }]);
  },
  legalActions: () => [{ type: 'pass' }, ...side.options.map((each) => ({ type: 'open' as const, side: each }))],
  isOver: ({ phase }) => phase === 'done',
  score: ({ opened }) => opened.length,
  view: ({ phase }) => ({ phase }),
  render: ({ phase }) => phase,
  imagine: ({ phase }) => ({ phase, opened: ['left'], last: null }),
});

type Doors = typeof doors;
type Same<A, B> = [A, B] extends [B, A] ? true : false;
type Side = 'left' | 'right';

true satisfies Same<ActionOf<Doors>, { type: 'pass' } | { type: 'open'; side: Side; force?: 1 | 2 }>;
true satisfies Same<EventOf<Doors>, { type: 'opened'; side: Side }>;
true satisfies Same<ReasonOf<Doors>, 'too-hard' | 'game-over'>;
true satisfies Same<ViewOf<Doors>, { phase: 'choosing' | 'done' }>;
doors.imagine satisfies object;

// @ts-expect-error: there is no such option
doors.init(1, { round: 2 });
// @ts-expect-error: the game has no tick function
doors.step(doors.init(1), { type: 'tick' });

// A step's events are one type of list whether or not it was accepted, so that `find` narrows them.
const { events } = doors.step(doors.init(1), { type: 'pass' });
true satisfies Same<typeof events, readonly EventOf<Doors>[]>;
