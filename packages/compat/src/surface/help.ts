/** What a command's `--help` offers. */
export interface Help {
  /** Such as `stepcade land create`. */
  readonly command: string;
  /** Each spelling by itself, and with `=` after it if it needs a value. */
  readonly flags: readonly string[];
  readonly subcommands: readonly string[];
}

/** An entry is indented by two spaces, and two or more part its term from its description. */
function termsUnder(heading: string, text: string): string[] {
  const section = text.split('\n\n').find((paragraph) => paragraph.startsWith(`${heading}:`));
  return section?.match(/(?<=^ {2})\S+( \S+)*/gm) ?? [];
}

function flagsOf(term: string): string[] {
  const suffix = term.includes('<') ? '=' : '';
  const spellings = term.split(/,? /).filter((word) => word.startsWith('-'));
  return spellings.map((spelling) => spelling + suffix);
}

export function parseHelp(text: string): Help {
  const command = /^Usage: ([^[<\n]+)/m.exec(text)?.[1].trim();
  if (!command) throw new Error(`This help has no usage line:\n${text}`);
  const names = termsUnder('Commands', text).map((term) => term.split(/[ |]/)[0]);
  return {
    command,
    flags: termsUnder('Options', text).flatMap(flagsOf),
    subcommands: names.filter((name) => name !== 'help'),
  };
}
