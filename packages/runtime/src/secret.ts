/** Every JavaScript runtime that can be online has it. */
declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };

/** That many bytes that nobody can guess, as hex digits. */
export const secretText = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('');
