// The files that a map refers to: external tilesets, and templates.
import { StepcadeError, validate } from '@stepcade/core';
import { describe, isRecord, object, parseJson, printable, tooLarge } from '@stepcade/core/internal';
import * as v from 'valibot';
import { partToJson } from './tmx-to-json';
import { parseXml } from './xml';

/**
 * The options of {@link fromTiled} and {@link maze/tmx!fromTmx | fromTmx}.
 *
 * @category Layouts
 */
export interface TiledOptions {
  /**
   * Reads an external tileset or a template, in XML or JSON. It is asked once for each, and only if that could change
   * the layout. A map chooses the paths, so do not let a stranger's map read your disk.
   *
   * @param path - The file's path, relative to the map.
   * @returns Its text.
   * @defaultValue none: a map that needs another file is refused
   */
  readonly files?: (path: string) => string;
}

/** Gives a file as Tiled's JSON would have it, to `read`. A fault in it is named with its path. */
export type Open = <Part>(type: 'tileset' | 'template', path: string, read: (fields: object) => Part) => Part;

const MOST_FILES = 1024;

const optionsSchema = object({ files: v.optional(v.function('a function')) });

export function openerOf(options: TiledOptions = {}): Open {
  const { files } = validate(optionsSchema, options, 'invalid-argument');
  const parts = new Map<string, unknown>();
  const faults = new Map<string, StepcadeError>();

  function fieldsIn(type: string, path: string): object {
    if (!files) throw new Error('give the option files, or embed it in the map');
    const text = files(path);
    if (typeof text !== 'string') throw new Error(`expected its text from files, got ${describe(text)}`);
    const fields = text.trimStart().startsWith('<') ? partToJson(parseXml(text)) : parseJson(text);
    if (isRecord(fields) && (fields.type ?? type) === type) return fields;
    throw new Error(`it is not a ${type}`);
  }

  return <Part>(type: string, path: string, read: (fields: object) => Part) => {
    const name = `${type} ${JSON.stringify(path)}`;
    if (parts.has(name)) return parts.get(name) as Part;
    if (faults.has(name)) throw faults.get(name);
    if (parts.size + faults.size >= MOST_FILES)
      tooLarge(`The map needs more than the limit of ${MOST_FILES} other files`);
    try {
      parts.set(name, read(fieldsIn(type, path)));
    } catch (error) {
      const cause = error instanceof Error ? error.message : describe(error);
      const code = error instanceof StepcadeError && error.code === 'too-large' ? error.code : 'invalid-file';
      faults.set(name, new StepcadeError(code, `The Tiled map needs the ${printable(name)}: ${cause}`));
      throw faults.get(name);
    }
    return parts.get(name) as Part;
  };
}

/** A path that is written in another file, as seen from the map. */
export function pathFrom(file: string, path: string): string {
  if (/^([\\/]|\w:)/.test(path)) return path;
  const steps: string[] = [];
  for (const step of [...file.split('/').slice(0, -1), ...path.split('/')]) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}
