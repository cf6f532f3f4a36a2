// Shared with the command, which spreads single games over threads and programs. Not public: it may change in any release.
export { type AnyBot, type Choice, faultOf, Resignation } from './bots';
export { type Comparison, startComparing } from './compare';
export { gamePlay } from './game';
export { type LineUp, lineUpsOf } from './matches/line-ups';
export { matchPlay } from './matches/match';
export { hasForfeited, ranksIn } from './matches/standings';
export { finishLater } from './play';
export { groupBy } from './statistics';
