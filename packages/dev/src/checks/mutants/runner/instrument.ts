import type { InstrumenterContext } from '@stryker-mutator/api/core';

/** The global through which Stryker's instrumented code is steered, and reports. */
export const instrument: InstrumenterContext = {};
Object.assign(globalThis, { __stryker__: instrument });

export const testId = (file: string, name: string): string => `${file}#${name}`;
