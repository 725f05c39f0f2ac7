const BOM = '\uFEFF';

/** The ways in which editors and shells save text. */
export const ENCODINGS = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-8 with a BOM': (text: string) => Buffer.from(BOM + text),
  'UTF-16LE': (text: string) => Buffer.from(text, 'utf16le'),
  'UTF-16LE with a BOM': (text: string) => Buffer.from(BOM + text, 'utf16le'),
  'UTF-16BE': (text: string) => Buffer.from(text, 'utf16le').swap16(),
  'UTF-16BE with a BOM': (text: string) => Buffer.from(BOM + text, 'utf16le').swap16(),
};
