// Tells whether two machines, or two runs, have the same game or bot. Nothing is run to find out.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { attempt } from '../../failure';
import { isModulePath } from '../../files/modules';
import { commandOf } from './entries';

const SCRIPT = /\.([cm]?[jt]s|py|rb|lua|pl|php|sh|r|jl|jar|wasm)$/i;
/** Quoted paths of code and data. Those of other files are left out, since a bot may well write to its log. */
const QUOTED_FILE = /['"`]([^'"`\n]{1,300}\.(?:[cm]?[jt]s|json|wasm|onnx))['"`]/g;
const JS_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]{1,300})['"]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from|import)[ \t]+([\w.]+)/gm;
/** Stepcade itself is told by its version. */
const OUR_OWN = /^(stepcade|@stepcade)(\/|$)/;

/** The name of something built in, or a hash of a module or a program and of the files that it uses. */
export function identityOf(source: string): string {
  const command = commandOf(source);
  if (!command) return isModulePath(source) ? hashOfFiles(source) : source;
  const { protocol, words } = command;
  const isScript = (word: string) => SCRIPT.test(word) && isFile(word);
  // An interpreter may differ between machines, in its place and in its bytes. A program without a script may not.
  const [program, ...args] = words;
  const isOwnProgram = /[\\/]/.test(program) && isFile(program) && !args.some(isScript);
  const parts = [
    isOwnProgram ? hashOfFiles(program) : basename(program),
    ...args.map((word) => (isScript(word) ? hashOfFiles(word) : word)),
  ];
  return sha256(JSON.stringify([protocol, ...parts]));
}

const sha256 = (content: string | Uint8Array) => createHash('sha256').update(content).digest('hex');

const isFile = (path: string) => existsSync(path) && statSync(path).isFile();

function hashOfFiles(first: string): string {
  const files = new Set([resolve(first)]);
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
  const isPython = extname(file) === '.py';
  if (!isPython && !/\.[cm]?[jt]s$/.test(file)) return [];
  const text = bytes.toString();
  const found = (pattern: RegExp) => Array.from(text.matchAll(pattern), ([, name]) => name);
  const beside = (name: string) => resolve(dirname(file), name);
  const imports = isPython
    ? found(PYTHON_IMPORT).map((name) => beside(`${name.replaceAll('.', '/')}.py`))
    : found(JS_IMPORT).flatMap((name) => (OUR_OWN.test(name) ? [] : resolved(name, file)));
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
