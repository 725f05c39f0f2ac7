import Phaser from 'phaser';
import { defer } from '../deferred-tasks';
import type { Art } from '../picture';
import type { TableOptions } from '../table';
import { Atlas } from './atlas';
import type { Drawn, Motion } from './motion';
import { Textures } from './textures';

/** A higher ratio lowers the frame rate, and looks no sharper. */
const MAX_PIXEL_RATIO = 3;

interface Placed {
  readonly image: Phaser.GameObjects.Image;
  sprite: Drawn;
}

/** The one Phaser scene: it draws a motion's frames, and sleeps when nothing moves. */
export class Stage extends Phaser.Scene {
  private readonly shown = new Map<string, Placed>();
  private wanted: Art[] = [];
  private art: Textures | undefined;
  private density = 1;
  private stale = false;
  private waking: number | undefined;

  private constructor(
    private readonly motion: Motion,
    private readonly ready: (stage: Stage) => void,
  ) {
    // No plugins: Phaser would update its clock, tweens, lights and loader in every frame, and we use none of them.
    super({ key: 'felt', plugins: [] });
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
    Object.assign(this.game.canvas.style, { position: 'absolute', left: '0', top: '0', touchAction: 'none' });
    this.game.canvas.setAttribute('aria-hidden', 'true');
    this.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.resetTextures();
      this.redraw();
    });
    this.ready(this);
  }

  /** Sizes are in CSS pixels; `unit` is how many of them make one table unit. */
  fit(width: number, height: number, unit: number): void {
    const ratio = Math.min(window.devicePixelRatio, MAX_PIXEL_RATIO);
    if (!this.art || this.density !== unit * ratio) this.resetTextures(unit * ratio);
    this.scale.resize(Math.round(width * ratio), Math.round(height * ratio));
    Object.assign(this.game.canvas.style, { width: `${width}px`, height: `${height}px` });
  }

  /** Draws in the next frame. Waking Phaser now would draw at once, and so draw twice for one touch. */
  redraw(): void {
    this.stale = true;
    if (!this.game.loop.running) this.waking ??= requestAnimationFrame(() => this.drawNow());
  }

  /** Paints these pieces one by one between frames, ahead of any that were asked for before. */
  paintAhead(pieces: readonly Art[]): void {
    const unpainted = [...pieces, ...this.wanted].filter((piece) => !this.art?.has(piece));
    this.wanted = [...new Map(unpainted.map((piece) => [piece.key, piece])).values()];
    if (this.wanted.length > 0) defer(this.paintNext);
  }

  /** For a canvas that has just been resized, and would otherwise be shown blank. */
  drawNow(): void {
    this.cancelWaking();
    this.game.loop.resetDelta();
    this.game.loop.wake();
  }

  close(): void {
    this.cancelWaking();
    this.art = undefined;
    this.game.canvas.remove();
    // The context is released by hand. Otherwise old ones pile up, until the browser takes away one that is in use.
    const contextLoss = 'gl' in this.renderer ? this.renderer.gl.getExtension('WEBGL_lose_context') : null;
    this.game.events.once(Phaser.Core.Events.DESTROY, () => contextLoss?.loseContext());
    this.game.destroy(true);
    // Phaser destroys itself on its next step, so the loop must be awake.
    this.game.loop.wake();
  }

  override update(): void {
    const { art, shown } = this;
    if (!art) return;
    const { drawn, moving } = this.motion.frame(performance.now());
    for (const sprite of drawn) if (shown.get(sprite.id)?.sprite !== sprite) this.place(sprite, art);
    if (shown.size > drawn.length) this.keepOnly(new Set(drawn.map(({ id }) => id)));
    // The loop stays awake for one more frame, so that several quick changes are drawn together.
    if (!moving && !this.stale) this.game.loop.sleep();
    this.stale = false;
  }

  private place(sprite: Drawn, art: Textures): void {
    const { density } = this;
    let shown = this.shown.get(sprite.id);
    if (!shown) {
      const { texture, name } = art.hold(sprite.art);
      shown = { image: this.add.image(0, 0, texture, name), sprite };
      this.shown.set(sprite.id, shown);
    } else if (shown.sprite.art.key !== sprite.art.key) {
      const { texture, name } = art.hold(sprite.art);
      shown.image.setTexture(texture.key, name);
      art.release(shown.sprite.art);
    }
    shown.sprite = sprite;
    const { image } = shown;
    if (image.depth !== sprite.depth) image.setDepth(sprite.depth);
    image.setPosition(Math.round(sprite.x * density), Math.round(sprite.y * density));
    image.setRotation(sprite.angle).setScale(sprite.scaleX, sprite.scaleY).setAlpha(sprite.alpha);
  }

  private keepOnly(ids: ReadonlySet<string>): void {
    for (const [id, { image, sprite }] of this.shown) {
      if (ids.has(id)) continue;
      image.destroy();
      this.art?.release(sprite.art);
      this.shown.delete(id);
    }
  }

  private readonly paintNext = (): void => {
    const next = this.wanted.shift();
    if (!next || !this.art) return;
    this.art.hold(next);
    this.art.release(next);
    defer(this.paintNext);
  };

  private resetTextures(density: number = this.density): void {
    const { renderer, textures } = this;
    this.keepOnly(new Set());
    this.art?.clear();
    this.density = density;
    this.art = new Textures(new Atlas(textures, 'gl' in renderer ? renderer : undefined), density);
  }

  private cancelWaking(): void {
    if (this.waking !== undefined) cancelAnimationFrame(this.waking);
    this.waking = undefined;
  }
}
