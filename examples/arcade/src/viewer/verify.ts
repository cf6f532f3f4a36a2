import { type AnyEngine, limits, type Replay, verifyReplay } from 'stepcade/core';
import { fantasyLand } from 'stepcade/fantasy-land';
import { cabinets } from '../cabinets';
import { formatNumber, formatPoints } from '../page/format';
import { parseRecord } from '../page/storage';
import type { Cabinet } from '../stage/cabinet';
import { isSameConfig } from '../stage/config';

/** A replay that holds. */
export interface Verified {
  readonly replay: Replay;
  /** None for Fantasy Land. */
  readonly cabinet: Cabinet | undefined;
  readonly result: string;
  readonly over: boolean;
  /** Why its result may not be compared with others, though the play was legal. */
  readonly caveats: readonly string[];
}

/** The text of a file. Unlike `File.text`, this heeds a byte order mark. */
export function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > limits.bytes) throw new Error(`it is larger than ${limits.bytes / 2 ** 20} MiB.`);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** Verifies a replay of any of the arcade's games. It throws, with a message for the user, unless that holds. */
export function verify(text: string): Verified {
  const id = engineIdOf(text);
  const cabinet = cabinets.find(({ engine }) => engine.id === id);
  if (!cabinet && id !== fantasyLand.id) throw new Error('it is not a replay of any of these four games.');
  const engine: AnyEngine = cabinet?.engine ?? fantasyLand;
  const verdict = verifyReplay(engine, text);
  if (!verdict.ok) throw new Error(`it does not verify (${verdict.reason}). ${verdict.message}`);

  const { replay, score, state, over } = verdict;
  const result = cabinet ? cabinet.result(engine.view(state)) : formatPoints(score);
  const caveats = [...hostCaveat(engine, replay), ...optionsCaveat(engine, replay, cabinet?.offers ?? [])];
  return { replay, cabinet, result, over, caveats };
}

function engineIdOf(text: string): unknown {
  const json = text.trim();
  if (json === '') throw new Error('it is empty.');
  const { engine, actions } = json.startsWith('{') ? parseWhole(json) : { engine: null, actions: null };
  if (!actions) throw new Error('it is not a replay. A replay is the JSON file that "Save replay" writes.');
  return engine;
}

function parseWhole(json: string): Record<string, unknown> {
  try {
    return parseRecord(json);
  } catch {
    throw new Error('it is cut short or damaged. Try another copy of the file.');
  }
}

/** A host can set any score, unless it kept to the game's own schedule. */
function hostCaveat(engine: AnyEngine, replay: Replay): string[] {
  const hosts = replay.actions.filter((action) => engine.isPlayerAction?.(action) === false);
  if (hosts.length === 0) return [];
  if (engine.schedule && verifyReplay(engine, replay, { schedule: engine.schedule }).ok) return [];
  const types = new Set(hosts.map((action) => (action as { type: string }).type));
  return [
    `The host, who can set any score, took ${formatNumber(hosts.length)} of its actions: ${[...types].join(', ')}.`,
  ];
}

/** A replay brings its own options, and those can pay a million points a row. */
function optionsCaveat(engine: AnyEngine, replay: Replay, offered: readonly string[]): string[] {
  const played = Object.entries(Object(replay.config));
  const config = Object.fromEntries(played.filter(([name]) => offered.includes(name)));
  return isPlayedWith(engine, replay, config) ? [] : ['It was played with options or rules of its own.'];
}

function isPlayedWith(engine: AnyEngine, replay: Replay, config: unknown): boolean {
  try {
    return isSameConfig(engine, replay.config, config);
  } catch {
    return false; // they make no sense without the others
  }
}
