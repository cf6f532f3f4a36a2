/**
 * Fantasy Land, a persistent multiplayer text world in the style of a BBS door game, where wizards duel with charms.
 *
 * - **To host it** on the web or in a chat, start with the engine, {@link fantasyLand}. {@link parseCommand} reads what
 *   players type, and {@link narrate} tells them what happened. For a BBS, the
 *   [door](../../../docs/guides/running-a-board.md) is ready-made.
 * - **For turn-based combat in your own game**, {@link createDuel} takes your own items, and needs no world.
 * - **To make it yours**, write a {@link World}, and reword it with {@link createTextPack}.
 *
 * @example
 * ```ts
 * import { fantasyLand } from 'stepcade/fantasy-land';
 *
 * let state = fantasyLand.init('a long secret seed');
 * state = fantasyLand.step(state, { type: 'join', player: 'ann', alias: 'Willow' }).state;
 * state = fantasyLand.step(state, { type: 'login', player: 'ann' }).state;
 * console.log(fantasyLand.render(fantasyLand.view(state, 'ann')));
 * // => You are On The Village Green at area #1
 * // => Exits: north, south, east, west
 * // => Lying here: Thunderbolt
 * // => Willow of the Sun: 200 points, 50 turns, resistance 10, experience 0
 * ```
 *
 * @categoryDescription Hosting
 * The engine, {@link fantasyLand}, takes {@link FantasyLandOptions} and each {@link FantasyLandAction}, such as a
 * player's {@link Command}.
 *
 * @categoryDescription Views
 * A player or a spectator gets a {@link FantasyLandView}, and only the host gets a {@link hostView}.
 *
 * @categoryDescription Text interface
 * {@link parseCommand} reads typed lines. {@link narrate} and {@link describeScreen} reply, in a theme from
 * {@link createTextPack}.
 *
 * @categoryDescription Duels
 * The combat rules by themselves: {@link createDuel} for your own items, and {@link resolveEncounter} for the built-in
 * ones.
 *
 * @categoryDescription Worlds
 * A {@link World} is a map: built in, generated, or your own.
 *
 * @categoryDescription BBS files
 * {@link parseDropFile} reads who is calling a door, and the others read the files of a sysop.
 *
 * @categoryDescription Bots
 * Computer players, which send commands as people do.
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
