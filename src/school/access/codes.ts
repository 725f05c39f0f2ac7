/** It has no 0, O, Q, 1, I, L, 2, 5, 8 or U, which are taken for other characters on a projector or on paper. */
export const CODE_ALPHABET = '34679ABCDEFGHJKMNPRSTVWXYZ';

/** A class's code only lets someone ask. A personal code signs them in, so it is longer. */
export const CLASS_CODE_LENGTH = 6;
export const PERSONAL_CODE_LENGTH = 9;
/** What a QR code holds. It is too long to guess, so it works even while someone's guesses have stopped typed codes. */
export const LINK_CODE_LENGTH = 20;

export const PERSONAL_CODE_DAYS = 14;

const LOOK_ALIKES: Readonly<Record<string, string>> = { 2: 'Z', 5: 'S', 8: 'B', U: 'V' };

/** A code as it is stored, however it was typed: in either case, with spaces or dashes, or in full-width characters. */
export function plainCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '')
    .replace(/[258U]/g, (character) => LOOK_ALIKES[character] ?? character);
}

/** `K7M-4XA`. */
export function spacedCode(code: string): string {
  return code.replace(/(.{3})(?=.)/g, '$1-');
}
