import fontkit from '@cantoo/fontkit';
import type { PDFDocument, PDFFont, PDFImage, PDFPage, RGB } from '@cantoo/pdf-lib';
import latin from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-400-normal.woff?url&no-inline';
import latinExtended from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-ext-400-normal.woff?url&no-inline';
import korean from '@fontsource/noto-sans-kr/files/noto-sans-kr-korean-400-normal.woff?url&no-inline';
import vietnamese from '@fontsource/noto-sans-kr/files/noto-sans-kr-vietnamese-400-normal.woff?url&no-inline';
import chinese from '@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-400-normal.woff?url&no-inline';
import { IMAGE, imageOf, widthOfImage } from './text-as-image';
import { linesOf, type Line, type Segment } from './text-direction';
import { unpackWoff } from './unpack-woff';

/** In the order that they are tried. A large one is fetched only for letters that it may hold. */
const FONTS: readonly [url: string, letters: RegExp][] = [
  [latin, /./u],
  [latinExtended, /\p{Script=Latin}/u],
  [vietnamese, /\p{Script=Latin}/u],
  [korean, /\p{Script=Hangul}/u],
  [chinese, /[\u2e80-\u9fff\uf900-\uffef]/u],
];

/** A line may end after any of these: a Chinese character, a word, or a part of a word too long for a line. */
const PIECES = /\p{Script=Han}[，。、：；）”]?\s*|[^\s\p{Script=Han}]{1,24}[\p{M}\p{Bidi_Control}]{0,8}\s*/gu;

/** A run with no font is drawn as an image: none of our fonts has its letters, or they run from right to left. */
interface Run extends Segment {
  readonly font: PDFFont | undefined;
}

function tidied(text: string): string {
  return text.normalize('NFC').replace(/[\s\p{Cc}]/gu, ' ');
}

/** Text that is not to be broken. */
export function oneLine(text: string): Line {
  const paragraph = tidied(text);
  return linesOf(paragraph, [paragraph.length])[0] as Line;
}

/** Sets text in whichever fonts hold its letters, embedding only the letters that are used. */
export class Typesetter {
  private readonly fonts = new Map<string, { font: PDFFont; has: ReadonlySet<number> }>();
  private readonly images = new Map<string, PDFImage>();
  /** The widths of the pieces measured so far, as fractions of the font size. */
  private readonly widths = new Map<string, number>();

  constructor(private readonly pdf: PDFDocument) {
    pdf.registerFontkit(fontkit);
  }

  async widthOf(line: Line, size: number): Promise<number> {
    return (await this.runsOf(line)).reduce((sum, run) => sum + widthOfRun(run, size), 0);
  }

  async draw(page: PDFPage, line: Line, at: { x: number; y: number; size: number; color: RGB }): Promise<void> {
    const { y, size, color } = at;
    let { x } = at;
    for (const run of await this.runsOf(line)) {
      const width = widthOfRun(run, size);
      if (run.font) page.drawText(run.text, { ...at, x, font: run.font });
      else {
        const box = { x, y: y - size * IMAGE.descent, width, height: size * IMAGE.height };
        page.drawImage(await this.embedded(run, color), box);
      }
      x += width;
    }
  }

  /**
   * Breaks text into lines no wider than `width`. It breaks in reading order, and then reorders each line for display.
   */
  async wrap(text: string, size: number, width: number): Promise<Line[]> {
    const lines: Line[] = [];
    for (const paragraph of text.split(/\r?\n/).map((each) => tidied(each).trim())) {
      const ends: number[] = [];
      let used = 0;
      for (const { 0: piece, index } of paragraph.matchAll(PIECES)) {
        const needs = size * (this.widths.get(piece) ?? (await this.measure(piece)));
        if (used > 0 && used + needs > width) {
          ends.push(index);
          used = 0;
        }
        used += needs;
      }
      lines.push(...linesOf(paragraph, [...ends, paragraph.length]));
    }
    return lines;
  }

  /**
   * A space is measured in the font of the word before it, because the device's font may have a wider space than ours.
   */
  private async measure(piece: string): Promise<number> {
    const { segments, rightToLeft } = oneLine(piece);
    const space = {
      text: piece.slice(piece.trimEnd().length),
      rightToLeft: segments.some((each) => each.rightToLeft),
    };
    const width = await this.widthOf({ segments: [...segments, space], rightToLeft }, 1);
    this.widths.set(piece, width);
    return width;
  }

  private async runsOf({ segments }: Line): Promise<Run[]> {
    const runs: Run[] = [];
    for (const segment of segments)
      runs.push(...(segment.rightToLeft ? [{ ...segment, font: undefined }] : await this.byFont(segment.text)));
    return runs;
  }

  private async byFont(text: string): Promise<Run[]> {
    const runs: { text: string; font: PDFFont | undefined; rightToLeft: false }[] = [];
    for (const letter of text) {
      const font = await this.fontFor(letter);
      const last = runs.at(-1);
      if (last && last.font === font) last.text += letter;
      else runs.push({ text: letter, font, rightToLeft: false });
    }
    return runs;
  }

  private async embedded(run: Run, color: RGB): Promise<PDFImage> {
    const name = JSON.stringify([run.text, run.rightToLeft, color]);
    const image = this.images.get(name) ?? (await this.pdf.embedPng(imageOf(run, color)));
    this.images.set(name, image);
    return image;
  }

  private async fontFor(letter: string): Promise<PDFFont | undefined> {
    for (const [url] of FONTS.filter(([, letters]) => letters.test(letter))) {
      const { font, has } = this.fonts.get(url) ?? (await this.load(url));
      if (has.has(letter.codePointAt(0) ?? 0)) return font;
    }
    return undefined;
  }

  private async load(url: string): Promise<{ font: PDFFont; has: ReadonlySet<number> }> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`A font did not load: ${response.status}`);
    const bytes = unpackWoff(new Uint8Array(await response.arrayBuffer()));
    // Without ligatures, every letter can be read back out of the file.
    const font = await this.pdf.embedFont(bytes, { subset: true, features: { liga: false } });
    const loaded = { font, has: new Set(font.getCharacterSet()) };
    this.fonts.set(url, loaded);
    return loaded;
  }
}

function widthOfRun(run: Run, size: number): number {
  return run.font ? run.font.widthOfTextAtSize(run.text, size) : widthOfImage(run) * size;
}
