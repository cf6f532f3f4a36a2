// The build puts the version into the command. Import this before any of the command's sources.
globalThis.STEPCADE_VERSION = '0.0.0';
