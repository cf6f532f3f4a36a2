import type { Round } from '../duel/round';
import type { Item } from './items';
import type { Side } from './people';
import type { Finding, HistoryEntry, Message } from './state';

/** Something that happened. In an encounter each side gets its own event, with its `role` and the other's `name`. */
export type Happening =
  /** Something that also went into the history. */
  | ({ readonly type: 'news' } & Omit<HistoryEntry, 'date'>)
  | { readonly type: 'loggedIn' | 'loggedOut' | 'removed'; readonly name: string }
  | { readonly type: 'newDay'; readonly date: string }
  | { readonly type: 'revived' | 'restarted' | 'configured' | 'corrected' }
  /** The cost of logging in with a hand full of defensive items. */
  | { readonly type: 'fined'; readonly cost: number }
  /** These left the player's hand for random areas. */
  | { readonly type: 'scattered'; readonly items: readonly Item[] }
  | { readonly type: 'moved' | 'teleported'; readonly area: number; readonly cost: number }
  | { readonly type: 'took' | 'left'; readonly item: Item; readonly cost: number }
  | { readonly type: 'boughtMap' | 'boughtProtection'; readonly cost: number }
  | { readonly type: 'searched'; readonly item: Item | null; readonly findings: readonly Finding[] }
  | { readonly type: 'story'; readonly service: number }
  /** `name` is the recipient. With no message to show, both are null and it costs nothing. */
  | { readonly type: 'snooped'; readonly name: string | null; readonly message: Message | null; readonly cost: number }
  | { readonly type: 'wrote' | 'gotMail'; readonly name: string }
  | { readonly type: 'read'; readonly message: Message }
  | {
      readonly type: 'challenged';
      readonly role: 'attacker' | 'defender';
      readonly name: string;
      readonly compatible: boolean;
    }
  /** `resistance` is what the defender has left. `says` is what a robot said. */
  | ({
      readonly type: 'charmed';
      readonly role: 'attacker' | 'defender';
      readonly name: string;
      readonly resistance: number;
      readonly says: string | null;
    } & Round)
  | { readonly type: 'yielded' | 'withdrew'; readonly role: 'attacker' | 'defender'; readonly name: string }
  /** `sides` are the winner's and the loser's. */
  | {
      readonly type: 'ended';
      readonly name: string;
      readonly choice: number;
      readonly sides: readonly [Side, Side];
      readonly points: number;
    }
  | { readonly type: 'cursed'; readonly serious: boolean; readonly cost: number };

/**
 * A happening, and who may see it: `to` is one player, or null for everyone. `variant` is the number drawn for its text.
 */
export type FantasyLandEvent = Happening & { readonly to: string | null; readonly variant: number };
