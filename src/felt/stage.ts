import Phaser from 'phaser';
import type { Motion } from './motion';
import type { TableOptions } from './table';
import { Textures } from './textures';

/** Beyond this, more pixels cost frames and cannot be seen. */
const MAX_PIXEL_RATIO = 3;

/** The one Phaser scene: it draws a motion's frames, and sleeps when nothing moves. */
export class Stage extends Phaser.Scene {
  private readonly images = new Map<string, Phaser.GameObjects.Image>();
  private art: Textures | undefined;
  private density = 1;
  private stale = false;
  private waking: number | undefined;

  private constructor(
    private readonly motion: Motion,
    private readonly ready: (stage: Stage) => void,
  ) {
    super('felt');
  }

  static open(parent: HTMLElement, renderer: TableOptions['renderer'], motion: Motion): Promise<Stage> {
    return new Promise((ready) => {
      new Phaser.Game({
        type: renderer === 'canvas' ? Phaser.CANVAS : Phaser.AUTO,
        parent,
        transparent: true,
        banner: false,
        autoFocus: false,
        audio: { noAudio: true },
        input: { keyboard: false, mouse: false, touch: false, gamepad: false },
        fps: { smoothStep: false },
        // With more, Phaser compiles a shader for each number of textures that a batch happens to hold, in mid-deal.
        render: { maxTextures: 1 },
        // Scale.RESIZE is blurry on a 2x screen.
        scale: { mode: Phaser.Scale.NONE, width: 2, height: 2, expandParent: false },
        scene: new Stage(motion, ready),
      });
    });
  }

  create(): void {
    this.art = new Textures(this.textures);
    Object.assign(this.game.canvas.style, { position: 'absolute', left: '0', top: '0', touchAction: 'none' });
    this.game.canvas.setAttribute('aria-hidden', 'true');
    this.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => this.redraw());
    this.ready(this);
  }

  /** Sizes are in CSS pixels; `unit` is how many of them make one table unit. */
  fit(width: number, height: number, unit: number): void {
    const ratio = Math.min(window.devicePixelRatio, MAX_PIXEL_RATIO);
    this.density = unit * ratio;
    this.scale.resize(Math.round(width * ratio), Math.round(height * ratio));
    Object.assign(this.game.canvas.style, { width: `${width}px`, height: `${height}px` });
  }

  /** Draws in the next frame. Waking Phaser draws at once, which inside a touch would be work done twice. */
  redraw(): void {
    this.stale = true;
    if (!this.game.loop.running) this.waking ??= requestAnimationFrame(() => this.drawNow());
  }

  /** For a canvas that has just been resized, and would otherwise be shown blank. */
  drawNow(): void {
    this.cancelWaking();
    this.game.loop.resetDelta();
    this.game.loop.wake();
  }

  close(): void {
    this.cancelWaking();
    this.game.canvas.remove();
    this.game.destroy(true);
    // Phaser tears down on its next step, which a sleeping loop would never take.
    this.game.loop.wake();
  }

  override update(): void {
    const { art, density, images } = this;
    if (!art) return;
    const { drawn, moving } = this.motion.frame(performance.now());
    art.beginFrame(density);
    for (const sprite of drawn) {
      const texture = art.textureOf(sprite.art);
      const image = images.get(sprite.id) ?? this.add.image(0, 0, texture);
      images.set(sprite.id, image);
      if (image.texture !== texture) image.setTexture(texture.key);
      if (image.depth !== sprite.depth) image.setDepth(sprite.depth);
      image.setPosition(Math.round(sprite.x * density), Math.round(sprite.y * density));
      image.setRotation(sprite.angle).setScale(sprite.scaleX, sprite.scaleY).setAlpha(sprite.alpha);
    }
    if (images.size > drawn.length) this.keepOnly(new Set(drawn.map(({ id }) => id)));
    art.endFrame();
    // Staying awake for one more frame gathers a burst of changes into a single drawing.
    if (!moving && !this.stale) this.game.loop.sleep();
    this.stale = false;
  }

  private keepOnly(ids: ReadonlySet<string>): void {
    for (const [id, image] of this.images) {
      if (ids.has(id)) continue;
      image.destroy();
      this.images.delete(id);
    }
  }

  private cancelWaking(): void {
    if (this.waking !== undefined) cancelAnimationFrame(this.waking);
    this.waking = undefined;
  }
}
