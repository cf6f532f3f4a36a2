import { byteLength } from '@stepcade/core/internal';
import { findNamed } from '../../model/roster';
import type { Message, State } from '../../model/state';
import { edit, tell } from '../draft';
import type { Rule } from './rule';

const MOST_UNREAD = 5;
const USUAL_MAIL_BYTES = 8 * 1024 * 1024;

/** Under a quota the post office is twice the size, so that one which was filled before has room with no message lost. */
export const MOST_MAIL_BYTES = 2 * USUAL_MAIL_BYTES;

/** The room that messages take in a save. */
export const bytesOf = (messages: readonly Message[]): number =>
  messages.reduce((sum, { from, date, text }) => sum + byteLength(JSON.stringify({ from, date, text })), 0);

const messageFrom = (state: State, who: number, text: string): Message => ({
  from: state.roster[who].name,
  date: state.date,
  text,
});

const keepsMail = (state: State, who: number) => state.roster[who].id !== null || state.config.keepRobotMail;

const unreadFrom = ({ characters }: State, name: string) =>
  characters.flatMap(({ inbox }) => inbox.filter(({ from }) => from === name));

export const write: Rule<'write'> = {
  refusal(state, who, { name, text }) {
    const reader = findNamed(state, name);
    if (reader === undefined) return 'no-such-name';
    if (reader === who) return 'yourself';
    if (!keepsMail(state, reader)) return false;
    const message = messageFrom(state, who, text);
    if (state.characters[reader].inbox.filter(({ from }) => from === message.from).length >= MOST_UNREAD)
      return 'mailbox-full';
    const { mailQuota } = state.config;
    if (mailQuota > 0 && bytesOf([...unreadFrom(state, message.from), message]) > mailQuota) return 'mail-quota';
    const room = mailQuota > 0 ? MOST_MAIL_BYTES : USUAL_MAIL_BYTES;
    return state.mailBytes + bytesOf([message]) > room && 'mail-full';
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
