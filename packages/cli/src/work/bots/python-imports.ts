// The files that a Python script's imports may lead to. Most will not exist.
import { dirname, resolve } from 'node:path';

const IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*\)|.*)/gm;

/** A module's own file, and those of the packages that it is in. */
export function filesOfPythonModule(folder: string, name: string): string[] {
  const parts = name.split('.').filter(Boolean);
  return parts.flatMap((_, at) => {
    const path = resolve(folder, ...parts.slice(0, at + 1));
    return [`${path}.py`, resolve(path, '__init__.py'), resolve(path, '__main__.py')];
  });
}

export function pythonImportsIn(text: string, folder: string): string[] {
  const modules = Array.from(text.matchAll(IMPORT)).flatMap(([, from = '', list]) =>
    // What is taken from a package may be a module in turn.
    list.split(',').map((item) => `${from}.${/[\w.]+/.exec(item)?.[0] ?? ''}`),
  );
  // A file in a package names its neighbours from the folder above.
  return modules.flatMap((name) => [folder, dirname(folder)].flatMap((root) => filesOfPythonModule(root, name)));
}
