import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { capture, run } from '../../run';
import { root } from '../../workspace.mjs';

/** Runs a script on one JavaScript engine, and returns the `report` that it set. */
type Host = (script: string) => string | Promise<string>;

interface QuickJsModule {
  getQuickJS(): Promise<{ evalCode(code: string): string }>;
}

const folder = join(root, '.cache', 'engines');
const dependencies = { bun: '1.5.0', deno: '2.9.6', node: '26.15.1', 'quickjs-emscripten': '0.32.0' };

const CHROMIUM_FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--log-level=3',
  '--dump-dom',
  `--user-data-dir=${join(folder, 'profile')}`,
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** They go into a cache folder, so that nobody else has to install them. */
export function installHosts(): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }));
  run(folder, 'npm', 'install', '--loglevel=error');
  process.env.DENO_NO_UPDATE_CHECK = '1';
  process.env.DO_NOT_TRACK = '1';
}

const installed = (name: string) => join(folder, 'node_modules', '.bin', name);

function commandLine(program: string, ...args: string[]): Host {
  return (script) => {
    writeFileSync(join(folder, 'check.js'), `${script}console.log(report);`);
    return capture(folder, program, ...args, 'check.js').trim();
  };
}

async function quickJs(script: string): Promise<string> {
  const { getQuickJS }: QuickJsModule = createRequire(join(folder, 'package.json'))('quickjs-emscripten');
  const engine = await getQuickJS();
  return engine.evalCode(`${script}report`);
}

function chromium(script: string): string {
  const page = join(folder, 'check.html');
  writeFileSync(page, `<meta charset="utf-8"><body><script>${script}document.body.textContent = report;</script>`);
  const html = capture(folder, process.env.CHROMIUM ?? 'chromium', ...CHROMIUM_FLAGS, pathToFileURL(page).href);
  const body = /<body>(.*)<\/body>/s.exec(html);
  if (!body) throw new Error(`Chromium printed no page:\n${html}`);
  return body[1].trim();
}

export const node = commandLine(process.execPath);

export const otherHosts: Record<string, Host> = {
  'The newest Node': commandLine(installed('node')),
  QuickJS: quickJs,
  Bun: commandLine(installed('bun')),
  Deno: commandLine(installed('deno'), 'run'),
  Chromium: chromium,
};
