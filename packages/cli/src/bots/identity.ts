// Tells whether two machines, or two runs, have the same game or bot. Nothing is run to find out.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { attempt } from '../failure';
import { isModulePath } from '../files/modules';
import { commandOf } from './entries';

const CODE_OR_DATA = '(?:[cm]?[jt]s|py|rb|lua|pl|php|sh|r|jl|jar|wasm|json|onnx)';
const SCRIPT = /\.([cm]?[jt]s|py|rb|lua|pl|php|sh|r|jl|jar|wasm)$/i;

/** Of the files that a script names, only these count, since it may well write to its log. */
const QUOTED_FILE = new RegExp(`['"\`]([^'"\`\\n]{1,300}\\.${CODE_OR_DATA})['"\`]`, 'g');
const BARE_FILE = new RegExp(`(?<![\\w./-])([\\w./-]{1,300}\\.${CODE_OR_DATA})\\b`, 'g');
const JS_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]{1,300})['"]/g;
/** Stepcade itself is told by its version. */
const OUR_OWN = /^(stepcade|@stepcade)(\/|$)/;

/** The name of something built in, or a hash of a module or a program and of the files that it uses. */
export function identityOf(source: string): string {
  const command = commandOf(source);
  if (!command) return isModulePath(source) ? hashOfFiles([source]) : source;
  const { protocol, words } = command;
  // An interpreter may differ between machines, in its place and in its bytes. A program without a script may not.
  const [program, ...args] = words;
  const files = args.map((word, at) => filesOfWord(word, args[at - 1]));
  const hasScript = files.flat().some((file) => SCRIPT.test(file));
  const isOwnProgram = /[\\/]/.test(program) && isFile(program) && !hasScript;
  const parts = [
    isOwnProgram ? hashOfFiles([program]) : basename(program),
    ...args.map((word, at) => (files[at].length > 0 ? flagIn(word) + hashOfFiles(files[at]) : word)),
  ];
  return sha256(JSON.stringify([protocol, ...parts]));
}

const sha256 = (content: string | Uint8Array) => createHash('sha256').update(content).digest('hex');

const isFile = (path: string) => existsSync(path) && statSync(path).isFile();

/** The start of such an argument as `--weights=best.txt`. */
const flagIn = (word: string) => (existsSync(word) ? '' : (/^[^=]*=/.exec(word)?.[0] ?? ''));

/** The files that an argument names: one of any kind, all in a folder, or with Python's `-m` a module. */
function filesOfWord(word: string, before: string | undefined): string[] {
  if (before === '-m') return filesOfPythonModule('.', word).filter(isFile);
  const path = word.slice(flagIn(word).length);
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path].filter(isFile);
  // The working folder and those above it hold the contest itself.
  if (!relative(path, '.').startsWith('..')) return [];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) => !NOT_ITS_OWN.test(name));
  return names
    .sort()
    .map((name) => join(path, name))
    .filter(isFile);
}

/** Hidden files, and what Python writes as it runs. */
const NOT_ITS_OWN = /(^|[\\/])(\.|__pycache__)/;

function hashOfFiles(first: readonly string[]): string {
  const files = new Set(first.map((file) => resolve(file)));
  const hashes: string[] = [];
  // A set's iterator goes on to whatever is added meanwhile.
  for (const file of files) {
    const bytes = attempt(`Cannot read ${file}`, () => readFileSync(file));
    hashes.push(sha256(bytes));
    for (const used of filesNamedIn(file, bytes)) if (isFile(used)) files.add(used);
  }
  return sha256(hashes.join());
}

function filesNamedIn(file: string, bytes: Buffer): string[] {
  const isJs = /\.[cm]?[jt]s$/.test(file);
  const isScript = /\.(py|rb|lua|pl|php|sh|r|jl)$/i.test(file) || bytes.toString('latin1', 0, 2) === '#!';
  if (!isJs && !isScript) return [];
  const text = bytes.toString();
  const found = (pattern: RegExp) => Array.from(text.matchAll(pattern), ([, name]) => name);
  const beside = (name: string) => resolve(dirname(file), name);
  if (!isJs) return [...pythonImportsIn(text, dirname(file)), ...found(BARE_FILE).map(beside)];
  const imports = found(JS_IMPORT).flatMap((name) => (OUR_OWN.test(name) ? [] : resolved(name, file)));
  return [...imports, ...found(QUOTED_FILE).map(beside)];
}

/** The file that an import leads to, and the manifest of its package, which is all that some packages let us find. */
function resolved(specifier: string, from: string): string[] {
  const { resolve: find } = createRequire(from);
  const [name] = /^(@[^/]+\/)?[^./][^/]*/.exec(specifier) ?? [];
  const folders = name === undefined ? [] : (find.paths(name) ?? []);
  const manifest = folders.map((folder) => join(folder, `${name}`, 'package.json')).find(isFile);
  const files = manifest === undefined ? [] : [manifest];
  try {
    return [...files, find(specifier)];
  } catch {
    return files;
  }
}

// The files that a Python script's imports may lead to. Most will not exist.

const IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*\)|.*)/gm;

/** A module's own file, and those of the packages that it is in. */
function filesOfPythonModule(folder: string, name: string): string[] {
  const parts = name.split('.').filter(Boolean);
  return parts.flatMap((_, at) => {
    const path = resolve(folder, ...parts.slice(0, at + 1));
    return [`${path}.py`, resolve(path, '__init__.py'), resolve(path, '__main__.py')];
  });
}

function pythonImportsIn(text: string, folder: string): string[] {
  const modules = Array.from(text.matchAll(IMPORT)).flatMap(([, from = '', list]) =>
    // What is taken from a package may be a module in turn.
    list.split(',').map((item) => `${from}.${/[\w.]+/.exec(item)?.[0] ?? ''}`),
  );
  // A file in a package names its neighbours from the folder above.
  return modules.flatMap((name) => [folder, dirname(folder)].flatMap((root) => filesOfPythonModule(root, name)));
}
