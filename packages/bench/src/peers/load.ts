import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Loads a module of a peer. The caller declares the part that it uses. */
export function peer<Module>(name: string): Module {
  const bundle = process.argv[1]; // in .cache/bench
  return createRequire(join(bundle, '..', '..', 'peers', 'package.json'))(name);
}
