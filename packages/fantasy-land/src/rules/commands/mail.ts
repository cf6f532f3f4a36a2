import { byteLength } from '@stepcade/core/internal';
import { findNamed } from '../../model/roster';
import type { Message, State } from '../../model/state';
import { edit, tell } from '../draft';
import type { Rule } from './rule';

const MOST_UNREAD = 5;
export const MOST_MAIL_BYTES = 8 * 1024 * 1024;

/** The room that messages take in a save. */
export const bytesOf = (messages: readonly Message[]): number =>
  messages.reduce((sum, { from, date, text }) => sum + byteLength(JSON.stringify({ from, date, text })), 0);

const messageFrom = (state: State, who: number, text: string): Message => ({
  from: state.roster[who].name,
  date: state.date,
  text,
});

const keepsMail = (state: State, who: number) => state.roster[who].id !== null || state.config.keepRobotMail;

export const write: Rule<'write'> = {
  refusal(state, who, { name, text }) {
    const reader = findNamed(state, name);
    if (reader === undefined) return 'no-such-name';
    if (reader === who) return 'yourself';
    if (!keepsMail(state, reader)) return false;
    const message = messageFrom(state, who, text);
    if (state.characters[reader].inbox.filter(({ from }) => from === message.from).length >= MOST_UNREAD)
      return 'mailbox-full';
    return state.mailBytes + bytesOf([message]) > MOST_MAIL_BYTES && 'mail-full';
  },
  perform(draft, who, { name, text }) {
    const { state } = draft;
    const reader = findNamed(state, name) as number;
    tell(draft, who, { type: 'wrote', name: state.roster[reader].name });
    if (!keepsMail(state, reader)) return;
    const message = messageFrom(state, who, text);
    edit(draft, reader).inbox = [...state.characters[reader].inbox, message];
    state.mailBytes += bytesOf([message]);
    tell(draft, reader, { type: 'gotMail', name: message.from });
  },
};

export const read: Rule<'read'> = {
  refusal: (state, who) => state.characters[who].inbox.length === 0 && 'no-mail',
  perform(draft, who) {
    const me = edit(draft, who);
    const [message, ...rest] = me.inbox;
    me.inbox = rest;
    draft.state.mailBytes -= bytesOf([message]);
    tell(draft, who, { type: 'read', message: { ...message } });
  },
};
