import { expect, test } from 'vitest';
import { publicPackages, readManifest, root } from '../src/workspace.mjs';

test.each(publicPackages)('$name has the version, licence and Node of the root', ({ name, folder }) => {
  const { version, license, engines } = readManifest(root);
  expect(readManifest(folder)).toMatchObject({ name: `@stepcade/${name}`, version, license, engines });
});
