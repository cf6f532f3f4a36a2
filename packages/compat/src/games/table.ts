import type { Engine } from 'stepcade/core';
import { Break, type Facts } from '../break';
import type { Build, Pair } from '../builds';
import { compare } from '../compare';
import { firstDifference } from '../difference';
import type { Game, Typed } from './game';

/** One build's copy of a game in play. States are never compared, since their layout may change. */
export interface Table {
  readonly build: Build;
  readonly game: Game;
  readonly engine: Engine<unknown, unknown, Typed, Typed, unknown>;
  state: unknown;
  /** Those of the last step. */
  events: readonly Typed[];
}

export interface StepResult {
  readonly ok: boolean;
  readonly reason: string | null;
  readonly events: readonly Typed[];
}

function seenBy({ engine, state, events }: Table, player: string | undefined) {
  const view = engine.view(state, player);
  return {
    status: engine.status(state, player),
    view,
    legalActions: engine.legalActions(state, player),
    render: engine.render(view),
    visibleEvents: engine.visibleEvents(events, player),
  };
}

function observe(table: Table) {
  const { build, game, state, events } = table;
  const players = game.players ?? [];
  return {
    ...seenBy(table, undefined),
    players: Object.fromEntries(players.map((player) => [player, seenBy(table, player)])),
    extras: game.extras?.(build, state, events),
  };
}

/** Checkpoints hash a fingerprint, so it may not even gain a field. */
function compareFingerprints(tables: Pair<Table>, facts: Facts): void {
  const fingerprintOf = ({ engine, state }: Table) => ({ fingerprint: engine.fingerprint(state) });
  const release = compare(tables, facts, fingerprintOf);
  const today = fingerprintOf(tables.today);
  const gained = firstDifference(today, release);
  if (gained) throw new Break('The fingerprint has gained a field', { ...facts, path: gained.path.slice(1) });
}

export function comparePositions(tables: Pair<Table>, facts: Facts): void {
  compare(tables, facts, observe);
  compareFingerprints(tables, facts);
}

function step(table: Table, action: Typed) {
  const { engine, game, state } = table;
  const result = engine.step(state, structuredClone(action));
  table.state = result.state;
  table.events = result.events;
  return {
    ok: result.ok,
    reason: result.ok ? null : result.reason,
    events: result.events,
    keepsRejectedState: result.ok || result.state === state,
    parseAction: engine.parseAction(structuredClone(action)),
    isPlayerAction: engine.isPlayerAction?.(action, game.players?.[0]) ?? true,
  };
}

/** Plays an action at both tables, and compares all that can be seen of it. */
export function compareStep(tables: Pair<Table>, facts: Facts, action: Typed): StepResult {
  const withAction = { ...facts, action };
  const result = compare(tables, withAction, (table) => step(table, action));
  comparePositions(tables, withAction);
  return result;
}
