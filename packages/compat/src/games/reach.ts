import type { Build } from '../builds';
import { readDeclarations } from '../declarations';
import type { Game, Typed } from './game';
import type { Played } from './play';

const hasCommand = (action: Typed): action is Typed & { readonly command: Typed } => 'command' in action;

/** What the games met, by the name of the union that lists all there is to meet. */
function kindsMet({ typePrefix }: Game, games: readonly Played[]): Record<string, (string | null)[]> {
  const results = games.flatMap((played) => played.results);
  const accepted = games.flatMap((played) => played.actions.filter((_, index) => played.results[index].ok));
  const commands = accepted.filter(hasCommand).map(({ command }) => command.type);
  return {
    [`${typePrefix}Event`]: results.flatMap(({ events }) => events.map(({ type }) => type)),
    [`${typePrefix}Reason`]: results.map(({ reason }) => reason),
    [`${typePrefix}Action`]: accepted.map(({ type }) => type),
    ...(commands.length > 0 && { Command: commands }),
  };
}

/** Agreement proves little unless the games met every event, reason and action that the release declares. */
export function requireReach(release: Build, game: Game, games: readonly Played[]): number {
  const declarations = readDeclarations(release.folder, 'import');
  const unmet: string[] = [];
  let count = 0;
  for (const [union, met] of Object.entries(kindsMet(game, games))) {
    for (const kind of declarations.kindsOf(game.name, union)) {
      if (met.includes(kind)) count++;
      else if (!game.outOfReach?.includes(kind)) unmet.push(`${union} ${kind}`);
    }
  }
  if (unmet.length > 0) throw new Error(`The generated games never met: ${unmet.join(', ')}`);
  return count;
}
