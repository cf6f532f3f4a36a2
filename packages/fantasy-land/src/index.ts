/**
 * Fantasy Land: a lasting world that many players visit for a few turns a day, and where wizards duel with charms.
 *
 * @example
 * ```ts
 * import { fantasyLand } from 'stepcade/fantasy-land';
 *
 * let state = fantasyLand.init('a long secret seed');
 * state = fantasyLand.step(state, { type: 'join', player: 'ann', alias: 'Willow' }).state;
 * state = fantasyLand.step(state, { type: 'login', player: 'ann' }).state;
 * state = fantasyLand.step(state, { type: 'command', player: 'ann', command: { type: 'go', direction: 'north' } }).state;
 * console.log(fantasyLand.render(fantasyLand.view(state, 'ann')));
 * ```
 *
 * @module fantasy-land
 */

export { duelist, random } from './bots';
export { createDuel, type Duel, type Encounter, resolveEncounter } from './duel/encounter';
export type { Combatant, DuelItem, DuelRules, Round } from './duel/round';
export { fantasyLand } from './engine';
export { parseBanList } from './formats/ban-list';
export { type Caller, parseDropFile } from './formats/drop-file';
export { parseRobot } from './formats/robot';
export { game } from './game';
export type { Command, Corrections, FantasyLandAction, FantasyLandReason } from './model/actions';
export type { FantasyLandEvent, Happening } from './model/events';
export { type HostView, hostView } from './model/host-view';
export { type Blocker, type Charm, charms, type Item } from './model/items';
export type { FantasyLandOptions } from './model/options';
export type { Robot, Seeks, Side } from './model/people';
export { describeView } from './model/render';
export type { FantasyLandState, Finding, HistoryEntry, Message, Winner } from './model/state';
export type { FantasyLandView, OwnView } from './model/view';
export { type Area, checkWorld, type Direction, type World } from './model/world';
export { describeScreen, type Screen } from './texts/describe-screen';
export { narrate } from './texts/narrate';
export { createTextPack, type TextPack, textOf } from './texts/pack';
export { wizardTexts } from './texts/wizards';
export { parseCommand } from './typing/parse-command';
export type { ParsedCommand } from './typing/parsed';
export { generateWorld } from './worlds/generate';
export { lanternIsles } from './worlds/lantern-isles';
export { drawMap } from './worlds/map';
export { thistledown } from './worlds/thistledown';
