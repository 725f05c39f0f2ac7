import type Phaser from 'phaser';
import type { Art } from './picture';

/** Room around a piece of art for its shadow, in table units. */
const BLEED = 12;
/** How many textures are kept that the picture no longer uses. */
const SPARE = 48;

/** Paints art into textures at the screen's true resolution, and forgets the longest unused. */
export class Textures {
  /** Oldest use first. */
  private readonly keys = new Set<string>();
  private readonly inUse = new Set<string>();
  private density = 1;

  constructor(private readonly manager: Phaser.Textures.TextureManager) {}

  /** `density` is device pixels to one table unit. */
  beginFrame(density: number): void {
    this.density = density;
    this.inUse.clear();
  }

  keyFor(art: Art): string {
    const key = `${art.key}@${this.density}`;
    if (!this.keys.delete(key)) this.paint(key, art);
    this.keys.add(key);
    this.inUse.add(key);
    return key;
  }

  endFrame(): void {
    for (const key of this.keys) {
      if (this.inUse.has(key)) continue;
      const source = this.manager.get(key).getSourceImage();
      const huge = source.width * source.height > 250_000;
      if (huge || this.keys.size > this.inUse.size + SPARE || !key.endsWith(`@${this.density}`)) {
        this.manager.remove(key);
        this.keys.delete(key);
      }
    }
  }

  private paint(key: string, art: Art): void {
    const canvas = document.createElement('canvas');
    // Even sizes put the middle on a pixel's corner, so a sprite at rest is not resampled.
    canvas.width = 2 * Math.ceil((art.width / 2 + BLEED) * this.density);
    canvas.height = 2 * Math.ceil((art.height / 2 + BLEED) * this.density);
    const pen = canvas.getContext('2d');
    if (pen) {
      pen.setTransform(this.density, 0, 0, this.density, canvas.width / 2, canvas.height / 2);
      art.paint(pen);
    }
    // `addCanvas` would read every pixel back, and keep the copy.
    this.manager.create(key, canvas)?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
  }
}
