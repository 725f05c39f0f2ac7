import fontkit from '@cantoo/fontkit';
import type { Color, PDFDocument, PDFFont, PDFImage, PDFPage } from '@cantoo/pdf-lib';
import latinExtended from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-ext-400-normal.woff?url&no-inline';
import latin from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-400-normal.woff?url&no-inline';
import korean from '@fontsource/noto-sans-kr/files/noto-sans-kr-korean-400-normal.woff?url&no-inline';
import vietnamese from '@fontsource/noto-sans-kr/files/noto-sans-kr-vietnamese-400-normal.woff?url&no-inline';
import chinese from '@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-400-normal.woff?url&no-inline';
import { unpackWoff } from './woff';

/** In the order that they are tried. A large one is fetched only for letters that it may hold. */
const FONTS: readonly [url: string, letters: RegExp][] = [
  [latin, /./u],
  [latinExtended, /\p{Script=Latin}/u],
  [vietnamese, /\p{Script=Latin}/u],
  [korean, /\p{Script=Hangul}/u],
  [chinese, /[\u2e80-\u9fff\uf900-\uffef]/u],
];

const PICTURE_PIXELS = 160;
/** The share of a picture's height that lies under the baseline. */
const DESCENT = 0.25;
const LINE = 1.25;

type Run = { readonly text: string } & ({ readonly font: PDFFont } | { readonly picture: PDFImage });

/** Letters that no font of ours has are drawn with the device's own, as a picture. */
async function pictureOf(pdf: PDFDocument, text: string): Promise<PDFImage> {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const font = `${PICTURE_PIXELS}px sans-serif`;
  pen.font = font;
  canvas.width = Math.min(8000, Math.max(1, Math.ceil(pen.measureText(text).width)));
  canvas.height = PICTURE_PIXELS * LINE;
  pen.font = font;
  pen.fillText(text, 0, PICTURE_PIXELS * (LINE - DESCENT), canvas.width);
  return pdf.embedPng(canvas.toDataURL('image/png'));
}

/** Sets text in whichever fonts hold its letters, embedding only the letters that are used. */
export class Type {
  private readonly fonts = new Map<string, { font: PDFFont; has: ReadonlySet<number> }>();
  private readonly pictures = new Map<string, PDFImage>();

  constructor(private readonly pdf: PDFDocument) {
    pdf.registerFontkit(fontkit);
  }

  async widthOf(text: string, size: number): Promise<number> {
    return (await this.runsOf(text)).reduce((sum, run) => sum + widthOfRun(run, size), 0);
  }

  async draw(page: PDFPage, text: string, at: { x: number; y: number; size: number; color: Color }): Promise<void> {
    let { x } = at;
    for (const run of await this.runsOf(text)) {
      const width = widthOfRun(run, at.size);
      if ('font' in run) page.drawText(run.text, { ...at, x, font: run.font });
      else page.drawImage(run.picture, { x, y: at.y - at.size * DESCENT, width, height: at.size * LINE });
      x += width;
    }
  }

  /** Breaks text into lines no wider than `width`: at spaces, or anywhere in Chinese or in a word too long for a line. */
  async wrap(text: string, size: number, width: number): Promise<string[]> {
    const lines: string[] = [];
    for (const paragraph of text.split(/\r?\n/)) {
      let line = '';
      let used = 0;
      for (const [piece] of paragraph.matchAll(/\p{Script=Han}[，。、：；）”]?\s*|[^\s\p{Script=Han}]{1,24}\s*/gu)) {
        const needs = await this.widthOf(piece, size);
        if (line && used + needs > width) {
          lines.push(line.trimEnd());
          [line, used] = ['', 0];
        }
        line += piece;
        used += needs;
      }
      lines.push(line.trimEnd());
    }
    return lines;
  }

  private async runsOf(text: string): Promise<Run[]> {
    const pieces: { text: string; font: PDFFont | undefined }[] = [];
    for (const letter of text.normalize('NFC').replace(/[\s\p{Cc}]/gu, ' ')) {
      const font = await this.fontFor(letter);
      const last = pieces.at(-1);
      if (last && last.font === font) last.text += letter;
      else pieces.push({ text: letter, font });
    }
    const runs: Run[] = [];
    for (const { text: piece, font } of pieces) {
      if (font) runs.push({ text: piece, font });
      else {
        const picture = this.pictures.get(piece) ?? (await pictureOf(this.pdf, piece));
        this.pictures.set(piece, picture);
        runs.push({ text: piece, picture });
      }
    }
    return runs;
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
  return 'font' in run ? run.font.widthOfTextAtSize(run.text, size) : (run.picture.width / PICTURE_PIXELS) * size;
}
