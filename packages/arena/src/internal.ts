// Shared with the command, which spreads single games over threads and programs. Not public: it may change in any release.
export { askerOf, type Choice, Forfeit } from './bot-player';
export { gamePlay } from './game';
export { matchPlay } from './matches/match';
export { pairingsOf } from './matches/round-robin';
export { finishLater } from './waiting';
