import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from '@stepcade/core';
import { fantasyLand, hostView } from '@stepcade/fantasy-land';
import { vi } from 'vitest';
import { sandbox } from '../../command.fixture';
import { landCommand } from '../land';
import { folderStore } from './store';

/** A sandbox whose world `w` is run in this process, so that a test can set the clock and need not start the command. */
export function board(context, files = {}) {
  const box = sandbox(context, files);
  const folder = box.path('w');
  vi.useFakeTimers({ toFake: ['Date'] });
  context.onTestFinished(() => vi.useRealTimers());
  const world = {
    ...box,
    folder,
    on(date) {
      vi.setSystemTime(new Date(`${date}T12:00`));
      return world;
    },
    /** Runs a subcommand of `land` on the world. What it prints has `w` for the folder. */
    async land(name, ...more) {
      const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
      try {
        await landCommand.parseAsync([name, folder, ...more], { from: 'user' });
        const stdout = write.mock.calls.map(([text]) => text).join('');
        return { stdout: stdout.replaceAll(folder, 'w'), code: process.exitCode ?? 0 };
      } finally {
        write.mockRestore();
        process.exitCode = undefined;
      }
    },
    /** A whole visit, which makes the character if need be. Returns its log-on name and its view on arrival. */
    call: (account, alias, ...commands) =>
      folderStore(folder).change((land) => {
        const player = land.identify({ alias: null, ...account });
        land.step({ type: 'join', player, alias });
        land.step({ type: 'login', player });
        const { you } = fantasyLand.view(land.state, player);
        for (const command of commands) land.step({ type: 'command', player, command });
        land.step({ type: 'logout', player });
        return { player, ...you };
      }),
    view: async () => fantasyLand.view(await folderStore(folder).look()),
    players: async () => hostView(await folderStore(folder).look()).characters.filter(({ player }) => player !== null),
    /** Every file that holds something, by its path in the folder. */
    files: () => filesUnder(folder),
  };
  return world.on('2030-05-10');
}

function filesUnder(folder, prefix = '') {
  const entries = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return Object.entries(filesUnder(path, `${prefix}${entry.name}/`));
    const text = readFileSync(path, 'utf8');
    return text === '' ? [] : [[prefix + entry.name, text]];
  });
  return Object.fromEntries(entries);
}

/** A save with nothing beside it, as 0.1.0 would have left it after these actions. */
export function oldSave(...actions) {
  const state = actions.reduce((before, action) => fantasyLand.step(before, action).state, fantasyLand.init(1));
  const save = JSON.parse(serialize(state));
  delete save.config.mailQuota;
  return JSON.stringify(save);
}
