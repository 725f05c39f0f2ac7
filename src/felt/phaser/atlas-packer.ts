export interface Slot {
  readonly x: number;
  readonly y: number;
  readonly size: string;
}

/** Sizes are rounded up to this, so that a slot that is given back suits the next piece of about that size. */
const STEP = 16;

/** Packs rectangles into a square, in rows of similar height. */
export class AtlasPacker {
  private readonly rows: { readonly y: number; readonly height: number; filled: number }[] = [];
  private readonly vacant: Slot[] = [];
  private top = 0;
  private taken = 0;

  constructor(private readonly side: number) {}

  get empty(): boolean {
    return this.taken === 0;
  }

  /** Undefined when there is no room. */
  take(leastWidth: number, leastHeight: number): Slot | undefined {
    const [width, height] = [Math.ceil(leastWidth / STEP) * STEP, Math.ceil(leastHeight / STEP) * STEP];
    const size = `${width}x${height}`;
    const index = this.vacant.findIndex((slot) => slot.size === size);
    const slot = index >= 0 ? this.vacant.splice(index, 1)[0] : this.cut(width, height, size);
    if (slot) this.taken++;
    return slot;
  }

  giveBack(slot: Slot): void {
    this.vacant.push(slot);
    this.taken--;
  }

  private cut(width: number, height: number, size: string): Slot | undefined {
    let row = this.rows.find(
      (each) => each.height >= height && each.height <= height * 1.4 && each.filled + width <= this.side,
    );
    if (!row) {
      if (width > this.side || this.top + height > this.side) return undefined;
      row = { y: this.top, height, filled: 0 };
      this.rows.push(row);
      this.top += height;
    }
    row.filled += width;
    return { x: row.filled - width, y: row.y, size };
  }
}
