// The ways to a caller, and the door's own standard input and output as one of them.
import type { Readable } from 'node:stream';

export interface Connection {
  readonly input: Readable;
  /** Whether telnet's commands may come among the keys. */
  readonly isTelnet: boolean;
  /** Whether a person is known to be there. A pipe may as well be a script. */
  readonly isInteractive: boolean;
  /** The size of the screen, where the system knows it. */
  readonly columns?: number;
  readonly rows?: number;
  write(bytes: Buffer): void;
  close(): Promise<void>;
}

export function standardConnection(isTelnet = false): Connection {
  const { stdin, stdout } = process;
  if (stdin.isTTY) stdin.setRawMode(true);
  return {
    input: stdin,
    isTelnet,
    isInteractive: stdin.isTTY === true,
    // A board's pseudo-terminal may say that it has no rows or columns.
    columns: stdout.columns || undefined,
    rows: stdout.rows || undefined,
    write: (bytes) => void stdout.write(bytes),
    async close() {
      if (stdin.isTTY) stdin.setRawMode(false);
      stdin.destroy();
    },
  };
}
