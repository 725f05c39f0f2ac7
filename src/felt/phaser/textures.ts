import type Phaser from 'phaser';
import type { Art } from '../picture';
import { MAX_PACKED_PIXELS, type Atlas, type AtlasImage } from './atlas';

/** Room around a piece of art for its shadow, in table units. */
const BLEED = 12;
/** How many pieces are kept that the picture no longer uses. */
const SPARE = 96;

interface Painted {
  readonly print: AtlasImage;
  readonly huge: boolean;
  users: number;
}

/** A cache of art, painted at the screen's own resolution. When it is full, the art unused for longest is dropped. */
export class Textures {
  private readonly painted = new Map<string, Painted>();
  /** The keys of those with no user, longest unused first. */
  private readonly spare = new Set<string>();

  /** `density` is device pixels to one table unit. */
  constructor(
    private readonly atlas: Pick<Atlas, 'print'>,
    private readonly density: number,
  ) {}

  has({ key }: Art): boolean {
    return this.painted.has(key);
  }

  /** The frame is valid until `release` is called for this art. */
  hold(art: Art): Phaser.Textures.Frame {
    const painted = this.painted.get(art.key) ?? this.paint(art);
    painted.users++;
    this.spare.delete(art.key);
    return painted.print.frame;
  }

  release({ key }: Art): void {
    const painted = this.painted.get(key);
    if (!painted || --painted.users > 0) return;
    if (painted.huge) return this.forget(key);
    this.spare.add(key);
    const [oldest = key] = this.spare;
    if (this.spare.size > SPARE) this.forget(oldest);
  }

  clear(): void {
    for (const key of this.painted.keys()) this.forget(key);
  }

  private forget(key: string): void {
    this.painted.get(key)?.print.discard();
    this.painted.delete(key);
    this.spare.delete(key);
  }

  private paint(art: Art): Painted {
    const { density } = this;
    // Even sizes put the middle on a pixel's corner, so a sprite at rest is not resampled.
    const width = 2 * Math.ceil((art.width / 2 + BLEED) * density);
    const height = 2 * Math.ceil((art.height / 2 + BLEED) * density);
    const print = this.atlas.print(width, height, (canvas) => {
      const pen = canvas.getContext('2d');
      if (!pen) return;
      pen.setTransform(density, 0, 0, density, width / 2, height / 2);
      art.paint(pen);
    });
    const painted = { print, huge: width * height > MAX_PACKED_PIXELS, users: 0 };
    this.painted.set(art.key, painted);
    return painted;
  }
}
