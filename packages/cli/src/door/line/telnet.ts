// Telnet's commands (RFC 854) travel among the caller's keys. The board has settled the options, so none is answered.
const IAC = 255;
const SB = 250;
const SE = 240;
/** WILL, WONT, DO and DONT, which an option's number follows. */
const NEGOTIATIONS = [251, 252, 253, 254];

type Expecting = 'data' | 'command' | 'option' | 'parameter' | 'parameterOrEnd';

function after(expecting: Expecting, byte: number): Expecting {
  switch (expecting) {
    case 'data':
      return byte === IAC ? 'command' : 'data';
    case 'command':
      if (byte === SB) return 'parameter';
      return NEGOTIATIONS.includes(byte) ? 'option' : 'data';
    case 'option':
      return 'data';
    case 'parameter':
      return byte === IAC ? 'parameterOrEnd' : 'parameter';
    case 'parameterOrEnd':
      return byte === SE ? 'data' : 'parameter';
  }
}

/** Returns a function that leaves only what was typed, however the bytes are split across its calls. */
export function createTelnetFilter(): (bytes: Buffer) => Buffer {
  let expecting: Expecting = 'data';
  return (bytes) => {
    const typed: number[] = [];
    for (const byte of bytes) {
      const isData = byte === IAC ? expecting === 'command' : expecting === 'data'; // 255 is sent doubled
      if (isData) typed.push(byte);
      expecting = after(expecting, byte);
    }
    return Buffer.from(typed);
  };
}
