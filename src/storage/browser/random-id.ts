// No 0, 1, l or o: a seed may be read out across a classroom.
const LETTERS = '23456789abcdefghijkmnpqrstuvwxyz';

/** `crypto.randomUUID` is missing on plain http; `getRandomValues` is not. */
function freshWord(length: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => LETTERS[byte % LETTERS.length]).join('');
}

export function randomSeed(): string {
  return freshWord(8);
}

export function randomId(): string {
  return freshWord(20);
}
