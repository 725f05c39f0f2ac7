import { rgb, type PDFDocument, type PDFPage, type RGB } from '@cantoo/pdf-lib';
import { oneLine, Typesetter } from './typesetter';

const INK = rgb(0.08, 0.1, 0.13);
export const GREY = rgb(0.34, 0.37, 0.41);
export const GREEN = rgb(0.05, 0.36, 0.25);
export const GOLD = rgb(0.72, 0.56, 0.2);
export const RED = rgb(0.62, 0.09, 0.12);

/** As wide as A4 and as tall as Letter, so that it prints unscaled on either. */
export const PAGE = { width: 595, height: 792, margin: 64 };
const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;
const LEADING = 1.4;

export interface Style {
  readonly size?: number;
  readonly color?: RGB;
  readonly centred?: boolean;
  readonly indent?: number;
  /** Space above, in points. */
  readonly gap?: number;
  /** Goes at the right margin, level with the last line. */
  readonly figure?: string;
}

/** `y` is its top. */
interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** Writes paragraphs down a page, and on to the next when it is full. */
export class PageWriter {
  private readonly typesetter: Typesetter;
  page: PDFPage;
  private y = PAGE.height - PAGE.margin;

  constructor(private readonly pdf: PDFDocument) {
    this.typesetter = new Typesetter(pdf);
    this.page = pdf.addPage([PAGE.width, PAGE.height]);
  }

  newPage(): void {
    this.page = this.pdf.addPage([PAGE.width, PAGE.height]);
    this.y = PAGE.height - PAGE.margin;
  }

  async write(
    text: string,
    { size = 10.5, color = INK, centred = false, indent = 0, gap = 0, figure }: Style = {},
  ): Promise<void> {
    this.y -= gap;
    for (const line of await this.typesetter.wrap(text, size, TEXT_WIDTH - indent)) {
      if (this.y - size * LEADING < PAGE.margin) this.newPage();
      this.y -= size * LEADING;
      const spare = centred || line.rightToLeft ? PAGE.width - (await this.typesetter.widthOf(line, size)) : 0;
      const x = centred ? spare / 2 : line.rightToLeft ? spare - PAGE.margin : PAGE.margin + indent;
      await this.typesetter.draw(this.page, line, { x, y: this.y, size, color });
    }
    if (figure === undefined) return;
    const line = oneLine(figure);
    const x = PAGE.width - PAGE.margin - (await this.typesetter.widthOf(line, size));
    await this.typesetter.draw(this.page, line, { x, y: this.y, size, color });
  }

  /** The largest size, down to half of `size`, at which some text fits on one line. */
  async sizeToFit(text: string, size: number): Promise<number> {
    const width = await this.typesetter.widthOf(oneLine(text), size);
    return Math.max(size / 2, Math.min(size, (0.96 * size * TEXT_WIDTH) / width));
  }

  rule(gap: number, width: number = TEXT_WIDTH): void {
    this.y -= gap;
    const [start, end] = [-1, 1].map((side) => ({ x: (PAGE.width + side * width) / 2, y: this.y }));
    if (start && end) this.page.drawLine({ start, end, thickness: 0.75, color: GOLD });
  }

  /** Writes in a box outside the flow of the page, and gives the height at which the text ends. */
  async writeAt(text: string, { x, y, width }: Box, { size = 10.5, color = INK, centred }: Style): Promise<number> {
    for (const line of await this.typesetter.wrap(text, size, width)) {
      y -= size * LEADING;
      const spare = centred ? width - (await this.typesetter.widthOf(line, size)) : 0;
      await this.typesetter.draw(this.page, line, { x: x + spare / 2, y, size, color });
    }
    return y;
  }

  /** Puts a line at the foot of every page. */
  async writeFooter(text: (page: number, pages: number) => string): Promise<void> {
    const pages = this.pdf.getPages();
    for (const [i, page] of pages.entries()) {
      const line = oneLine(text(i + 1, pages.length));
      const x = (PAGE.width - (await this.typesetter.widthOf(line, 9))) / 2;
      await this.typesetter.draw(page, line, { x, y: 44, size: 9, color: GREY });
    }
  }
}
