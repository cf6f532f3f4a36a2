declare const STEPCADE_VERSION: string;

/** The build fills it in. */
export const VERSION = STEPCADE_VERSION;
