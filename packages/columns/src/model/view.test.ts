import { columns } from '@stepcade/columns';
import { expect, test } from 'vitest';

const viewOf = (config) => columns.view(columns.init(1, config));

test.each([{ board: ['12....'] }, { queue: ['123', '321', '222'] }])(
  "a view does not give away a puzzle's %j",
  (puzzle) => {
    expect(viewOf({ kinds: 4, ...puzzle }).config).toEqual(columns.parseConfig({ kinds: 4 }));
  },
);

test('the options of a game that is no puzzle are shown as they are', () => {
  const state = columns.init(1, { kinds: 4 });
  expect(columns.view(state).config).toBe(state.config);
});

test('a view has the rules that a bot needs', () => {
  expect(viewOf({ entryColumn: 1, minimum: 4 }).rules).toMatchObject({ entryColumn: 1, minimum: 4 });
});
