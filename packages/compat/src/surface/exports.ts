import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Break } from '../break';
import type { Builds } from '../builds';
import { readDeclarations } from '../declarations';
import { entryPointOf, type ModuleFormat, subpathsOf } from '../manifest';

const requireFrom = (folder: string) => createRequire(join(folder, 'package.json'));

async function loadModule(folder: string, subpath: string, format: ModuleFormat): Promise<object> {
  const file = entryPointOf(folder, subpath, format).default;
  return format === 'import' ? import(pathToFileURL(file).href) : requireFrom(folder)(file);
}

/** A line for each value and each declaration. */
async function listExports(folder: string, format: ModuleFormat): Promise<string[]> {
  const declarations = readDeclarations(folder, format);
  const lines: string[] = [];
  for (const subpath of subpathsOf(folder)) {
    const source = `${format} stepcade/${subpath}`;
    const values = Object.entries(await loadModule(folder, subpath, format));
    lines.push(...values.map(([name, value]) => `${source}: ${typeof value} ${name}`));
    lines.push(...declarations.exportNames(subpath).map((name) => `${source}: declaration of ${name}`));
  }
  return lines;
}

function resolves(folder: string, specifier: string): boolean {
  try {
    return existsSync(requireFrom(folder).resolve(specifier));
  } catch {
    return false;
  }
}

export async function checkExports({ release, today }: Builds): Promise<string> {
  const missing: string[] = [];
  let count = 0;
  for (const format of ['import', 'require'] as const) {
    const promised = await listExports(release.folder, format);
    const offered = new Set(await listExports(today.folder, format));
    missing.push(...promised.filter((line) => !offered.has(line)));
    count += promised.length;
  }
  const schemas = readdirSync(join(release.folder, 'docs', 'schemas')).map((name) => `stepcade/schemas/${name}`);
  missing.push(...schemas.filter((specifier) => !resolves(today.folder, specifier)));
  if (missing.length > 0) throw new Break('Exports of the release are gone', { missing });
  return `${count} values and declarations, ${schemas.length} schemas`;
}
