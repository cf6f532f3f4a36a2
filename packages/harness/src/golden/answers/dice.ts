import { openStream, type Random, seedKey } from '@stepcade/core';

export const diceFor = (purpose: string): Random => openStream(seedKey('golden'), purpose);

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
