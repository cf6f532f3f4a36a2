import { openStream, type Random, seedKey } from 'stepcade/core';

/** The same numbers in every process, so that all sides of a line get the same work. */
export const dice = (): Random => openStream(seedKey('bench'), 'work');
