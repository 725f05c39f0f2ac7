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
  /** The art that the image has. It is the sprite's own, unless that is yet to be painted. */
  art: Art;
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
        // Scale.RESIZE is blurry on a 2x screen. Left to itself, Phaser measures its parent twice a second.
        scale: { mode: Phaser.Scale.NONE, width: 2, height: 2, expandParent: false, resizeInterval: Infinity },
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
    let placed = 0;
    for (const sprite of drawn) if (shown.get(sprite.id)?.sprite === sprite || this.place(sprite, art)) placed++;
    if (shown.size > placed) this.keepOnly(new Set(drawn.map(({ id }) => id)));
    // The loop stays awake for one more frame, so that several quick changes are drawn together.
    if (!moving && !this.stale) this.game.loop.sleep();
    this.stale = false;
  }

  /**
   * A move may bring ten pieces of new art, which take too long to paint in one frame. So a sprite that is on its way
   * keeps its old art until the new is painted, and one that is fading in starts a little late. False
   * means that it has no image yet.
   */
  private place(sprite: Drawn, textures: Textures): boolean {
    const { density } = this;
    let shown = this.shown.get(sprite.id);
    if (shown?.art.key !== sprite.art.key) {
      if (!sprite.passing || textures.has(sprite.art) || (!shown && sprite.alpha === 1)) {
        shown = this.dress(sprite, textures);
      } else if (!this.wanted.some(({ key }) => key === sprite.art.key)) this.paintAhead([sprite.art]);
    }
    if (!shown) return false;
    shown.sprite = sprite;
    const { image } = shown;
    const size = sprite.art.height / shown.art.height;
    if (image.depth !== sprite.depth) image.setDepth(sprite.depth);
    image.setPosition(Math.round(sprite.x * density), Math.round(sprite.y * density));
    image
      .setRotation(sprite.angle)
      .setScale(sprite.scaleX * size, sprite.scaleY * size)
      .setAlpha(sprite.alpha);
    return true;
  }

  /** Gives a sprite an image with its own art. */
  private dress(sprite: Drawn, textures: Textures): Placed {
    const old = this.shown.get(sprite.id);
    const { texture, name } = textures.hold(sprite.art);
    const image = old ? old.image.setTexture(texture.key, name) : this.add.image(0, 0, texture, name);
    if (old) textures.release(old.art);
    const placed = { image, sprite, art: sprite.art };
    this.shown.set(sprite.id, placed);
    return placed;
  }

  private keepOnly(ids: ReadonlySet<string>): void {
    for (const [id, { image, art }] of this.shown) {
      if (ids.has(id)) continue;
      image.destroy();
      this.art?.release(art);
      this.shown.delete(id);
    }
  }

  private readonly paintNext = (): void => {
    const next = this.wanted.shift();
    if (!next || !this.art) return;
    this.art.hold(next);
    this.art.release(next);
    if (this.wanted.length > 0) defer(this.paintNext);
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
