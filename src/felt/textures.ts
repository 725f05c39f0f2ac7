import type Phaser from 'phaser';
import type { Art } from './picture';

/** Room around a piece of art for its shadow, in table units. */
const BLEED = 12;
/** How many textures are kept that the picture no longer uses. */
const SPARE = 48;
/** A texture of more pixels than this is not kept spare. */
const HUGE = 250_000;

interface Painted {
  readonly texture: Phaser.Textures.Texture;
  readonly pixels: number;
  lastUsed: number;
}

/** Paints art into textures at the screen's true resolution, and forgets the longest unused. */
export class Textures {
  private readonly painted = new Map<string, Painted>();
  /** Those of another density, which images still hold until the frame ends. */
  private outdated: Painted[] = [];
  private density = 1;
  private frame = 0;

  constructor(private readonly manager: Phaser.Textures.TextureManager) {}

  /** `density` is device pixels to one table unit. */
  beginFrame(density: number): void {
    this.frame++;
    if (density === this.density) return;
    this.density = density;
    this.outdated = [...this.painted.values()];
    this.painted.clear();
  }

  textureOf(art: Art): Phaser.Textures.Texture {
    const painted = this.painted.get(art.key) ?? this.paint(art);
    painted.lastUsed = this.frame;
    return painted.texture;
  }

  endFrame(): void {
    for (const { texture } of this.outdated.splice(0)) this.manager.remove(texture.key);
    const spare: string[] = [];
    this.painted.forEach(({ lastUsed, pixels }, key) => {
      if (lastUsed === this.frame) return;
      if (pixels > HUGE) this.forget(key);
      else spare.push(key);
    });
    if (spare.length <= SPARE) return;
    const lastUsed = (key: string): number => this.painted.get(key)?.lastUsed ?? 0;
    for (const key of spare.sort((a, b) => lastUsed(b) - lastUsed(a)).slice(SPARE)) this.forget(key);
  }

  private forget(key: string): void {
    this.manager.remove(`${key}@${this.density}`);
    this.painted.delete(key);
  }

  private paint(art: Art): Painted {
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
    const texture = this.manager.create(`${art.key}@${this.density}`, canvas) as Phaser.Textures.Texture;
    texture.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    const painted = { texture, pixels: canvas.width * canvas.height, lastUsed: this.frame };
    this.painted.set(art.key, painted);
    return painted;
  }
}
