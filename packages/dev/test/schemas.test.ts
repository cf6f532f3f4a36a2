import { lanternIsles } from '@stepcade/fantasy-land';
import { goldenFiles } from '@stepcade/golden';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { root } from '../src/workspace.mjs';
import { jsonSchemas } from './schemas.fixture';

const ajv = new Ajv();

function firstFault(name, value) {
  ajv.validate(jsonSchemas[name], value);
  return ajv.errors?.[0].instancePath ?? null;
}

test.each(Object.keys(jsonSchemas))('%s is what the validators say; `vitest -u` writes it', async (name) => {
  await expect(`${JSON.stringify(jsonSchemas[name], null, 2)}\n`).toMatchFileSnapshot(`${root}docs/schemas/${name}`);
});

test.each(goldenFiles('replay'))(
  'another validator accepts %s and its options, but not when edited',
  (_name, { id }, text) => {
    const replay = JSON.parse(text);
    expect(firstFault(`${id}.replay.json`, replay)).toBe(null);
    expect(firstFault(`${id}.replay.json`, { ...replay, actions: [{ type: 'jump' }] })).toMatch(/^\/actions\/0/);
    for (const options of [replay.config, { $schema: 'here' }])
      expect(firstFault(`${id}.options.json`, options)).toBe(null);
    expect(firstFault(`${id}.options.json`, { levl: 1 })).toBe('');
  },
);

test('another validator accepts a world, but not an effect that there is not', () => {
  expect(firstFault('fantasy-land.world.json', lanternIsles)).toBe(null);
  const areas = lanternIsles.areas.with(3, { name: 'here', effect: 5 });
  expect(firstFault('fantasy-land.world.json', { ...lanternIsles, areas })).toBe('/areas/3/effect');
});
