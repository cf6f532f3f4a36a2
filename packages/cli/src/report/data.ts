// What the command hands to the script of its report.

/** A row in an entrant's list of games. */
export interface Listing {
  /** The index of the game's file. */
  readonly game: number;
  readonly cells: readonly string[];
}

/** For each entrant, in the order of the standings. */
export interface Listings {
  readonly heading: readonly string[];
  readonly entrants: readonly (readonly Listing[])[];
}

/** A built-in game's replay, gzipped and in base 64, or else the game's last position, if either was kept. */
export interface Viewing {
  readonly replay?: string;
  readonly picture?: string;
}
