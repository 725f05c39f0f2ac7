import type Phaser from 'phaser';
import { AtlasPacker, type Slot } from './atlas-packer';

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;

/** A painted piece of art, on a texture that the renderer can draw from. */
export interface AtlasImage {
  readonly frame: Phaser.Textures.Frame;
  discard(): void;
}

interface Page {
  readonly texture: Phaser.Textures.Texture;
  readonly pixels: Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
  readonly packer: AtlasPacker;
}

/** Every WebGL device has textures this large. */
const SIDE = 2048;
/** A piece of more pixels than this has a texture to itself. */
export const MAX_PACKED_PIXELS = 400_000;

/**
 * Packs small pieces of art onto a few large textures, so that WebGL needs a few draw calls instead of one for each
 * sprite. These pages are the only copy, so everything must be painted again if the WebGL context is lost.
 */
export class Atlas {
  private pages: Page[] = [];
  private readonly scratchCanvas = document.createElement('canvas');
  private made = 0;

  /** `renderer` is undefined with the Canvas renderer, where packing does not help. */
  constructor(
    private readonly manager: Phaser.Textures.TextureManager,
    private readonly renderer: Renderer | undefined,
  ) {}

  /** `paint` gets a blank canvas of this size. */
  print(width: number, height: number, paint: (canvas: HTMLCanvasElement) => void): AtlasImage {
    const packed = width * height <= MAX_PACKED_PIXELS && Math.max(width, height) <= SIDE ? this.renderer : undefined;
    const canvas = Object.assign(packed ? this.scratchCanvas : document.createElement('canvas'), { width, height });
    paint(canvas);
    return packed ? this.pack(packed, canvas) : this.ownTexture(canvas);
  }

  private ownTexture(canvas: HTMLCanvasElement): AtlasImage {
    // `addCanvas` would read every pixel back, and keep the copy.
    const texture = this.manager.create(this.freshKey(), canvas) as Phaser.Textures.Texture;
    const frame = texture.add('__BASE', 0, 0, 0, canvas.width, canvas.height) as Phaser.Textures.Frame;
    return { frame, discard: () => void this.manager.remove(texture.key) };
  }

  private pack(renderer: Renderer, canvas: HTMLCanvasElement): AtlasImage {
    const { gl, glTextureUnits, glWrapper } = renderer;
    const { width, height } = canvas;
    const { page, slot } = this.findRoom(renderer, width, height);
    glTextureUnits.bind(page.pixels, 0);
    glWrapper.updateTexturing({ texturing: { flipY: true, premultiplyAlpha: true } });
    // WebGL counts rows from the bottom.
    gl.texSubImage2D(gl.TEXTURE_2D, 0, slot.x, SIDE - slot.y - height, gl.RGBA, gl.UNSIGNED_BYTE, canvas);

    // The outermost pixels are left out of the frame, so that smoothing never reaches a neighbour.
    const name = this.freshKey();
    const frame = page.texture.add(name, 0, slot.x + 1, slot.y + 1, width - 2, height - 2) as Phaser.Textures.Frame;
    const discard = (): void => {
      page.texture.remove(name);
      page.packer.giveBack(slot);
      if (!page.packer.empty) return;
      this.pages = this.pages.filter((each) => each !== page);
      this.manager.remove(page.texture.key);
    };
    return { frame, discard };
  }

  private findRoom(renderer: Renderer, width: number, height: number): { page: Page; slot: Slot } {
    for (const page of this.pages) {
      const slot = page.packer.take(width, height);
      if (slot) return { page, slot };
    }
    const { LINEAR, CLAMP_TO_EDGE: CLAMP, RGBA } = renderer.gl;
    const pixels = renderer.createTexture2D(0, LINEAR, LINEAR, CLAMP, CLAMP, RGBA, undefined, SIDE, SIDE);
    const texture = this.manager.addGLTexture(this.freshKey(), pixels) as Phaser.Textures.Texture;
    this.pages.push({ texture, pixels, packer: new AtlasPacker(SIDE) });
    return this.findRoom(renderer, width, height);
  }

  private freshKey(): string {
    return `art-${this.made++}`;
  }
}
