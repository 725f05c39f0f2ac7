import { InputError } from '../engine/input-error';

function encodingOf([first, second]: Uint8Array): string {
  // Without a byte-order mark, UTF-16 is recognised by the zero byte in its first character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** Decodes text piece by piece; `more` is false for the last piece. A byte-order mark is dropped. */
export type Decoder = (bytes: Uint8Array, more: boolean) => string;

/** A decoder for the UTF-8 or UTF-16 text that begins with `start`, which needs two bytes unless the text is shorter. */
export function decoderFor(start: Uint8Array): Decoder {
  const decoder = new TextDecoder(encodingOf(start), { fatal: true });
  return (bytes, more) => {
    try {
      return decoder.decode(bytes, { stream: more });
    } catch {
      throw new InputError('notText');
    }
  };
}
