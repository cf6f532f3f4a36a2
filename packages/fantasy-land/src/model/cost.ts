// What each action can cost at worst in a world, in units of about half a microsecond. A host's action can change the
// options, so this goes by the world as it stands. Each divisor is how many of a thing one unit gets through.
import { derivedFrom } from '@stepcade/core/kit';
import type { Command, FantasyLandAction } from './actions';
import type { FantasyLandOptions } from './options';
import { findNamed, findPlayer, isAnyoneIn } from './roster';
import type { State } from './state';

/** Folding a name: far more where one character can stand for many. */
const foldCost = (name: string) => 3 + (/^[ -~]*$/.test(name) ? name.length / 20 : 2 * name.length);

const banCost = derivedFrom((banList: readonly string[]) => banList.reduce((sum, ban) => sum + foldCost(ban), 0));

/** Copying the list of characters, a floor and the history, as most actions may. */
const stepCost = ({ characters, itemCount, history }: State) =>
  4 + characters.length / 200 + itemCount / 100 + history.length / 50;

/** Building the roster's look-up tables again, after it has changed. */
const rosterCost = ({ roster, config }: State) => 4 * roster.length + config.robots.length;

/** Visiting every character, and scattering every item. */
const sweepCost = ({ characters, floors, itemCount, config }: State) =>
  characters.length * (2 + floors.length / 100) + 4 * Math.max(itemCount, config.items);

/** Checking all the options again, and bringing in their robots at the next log-in. */
function optionsCost(state: State, changes: FantasyLandOptions): number {
  const { world = state.config.world, robots = state.config.robots, banList = state.config.banList } = changes;
  const areas = world.areas.length;
  const robotCost = robots.reduce((sum, { name }) => sum + 40 + foldCost(name), 0);
  const arrivals = (robots.length * (robots.length + state.roster.length)) / 25;
  const bans = banList.length + (changes.banList ? banCost(banList) : 0);
  return 200 + areas * (20 + areas / 8) + robotCost + arrivals + bans + rosterCost(state) + 4 * sweepCost(state);
}

function commandCost(state: State, player: string, command: Command): number {
  const { characters, floors, mailBytes } = state;
  const me = characters[findPlayer(state, player) ?? -1];
  if (!me) return 0;
  switch (command.type) {
    case 'search':
      return 10 + floors.length / 20 + characters.length / 10;
    case 'snoop':
      return characters.length / 10 + mailBytes / 200;
    case 'write': {
      const inbox = characters[findNamed(state, command.name) ?? -1]?.inbox ?? [];
      const quotaCost = state.config.mailQuota > 0 ? characters.length / 2 + mailBytes / 25 : 0;
      return 10 + 2 * foldCost(command.name) + command.text.length / 5 + inbox.length / 20 + quotaCost;
    }
    case 'read':
      return 5 + me.inbox.length / 50;
    case 'challenge':
      return foldCost(command.name) + me.bouts.length / 20;
    case 'use':
      return 4 + me.bouts.length / 10;
    case 'ending':
    case 'withdraw':
    case 'quit':
      return me.duel ? 20 : 0;
    default:
      return 0;
  }
}

function extraCost(state: State, action: FantasyLandAction): number {
  switch (action.type) {
    case 'command':
      return commandCost(state, action.player, action.command);
    case 'join':
      return 100 + rosterCost(state) + banCost(state.config.banList);
    case 'login':
      return 10 + state.roster.length / 20 + (isAnyoneIn(state) ? 0 : robotsCost(state));
    case 'logout':
      return 20;
    case 'correct': {
      const { items = [], give = [] } = action.changes;
      return 100 + rosterCost(state) + items.length + give.length * (4 + state.itemCount / 50);
    }
    case 'robots':
      return optionsCost(state, { robots: action.robots });
    case 'configure':
      return optionsCost(state, action.options);
    case 'remove':
      return optionsCost(state, {}) + state.characters.reduce((sum, { bouts }) => sum + bouts.length, 0);
    case 'restart':
      return optionsCost(state, {});
    case 'newDay':
      return (
        20 +
        sweepCost(state) +
        (action.rewind ? state.winners.length / 5 : 0) +
        (state.config.retention ? 0 : optionsCost(state, {}))
      );
    case 'revive':
      return sweepCost(state);
  }
}

/** A lone log-in moves every robot, listed or not. */
function robotsCost({ roster, config }: State): number {
  const robots = roster.reduce((count, { id }) => count + (id === null ? 1 : 0), 0);
  return 2 * (robots + config.robots.length);
}

export const cost = (state: State, action: FantasyLandAction): number =>
  Math.ceil(stepCost(state) + extraCost(state, action));
