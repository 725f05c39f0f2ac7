import { memoizeEach } from '../../engine/memoize';
import { clamp, lerp } from '../geometry';
import { poseOf, type Art, type Effect, type Pose, type Sprite } from '../picture';

/** A sprite as it is drawn in one frame. */
export interface Drawn extends Pose {
  readonly id: string;
  readonly art: Art;
  readonly depth: number;
  /** It is on its way, and nobody will miss its new art for a few frames. */
  readonly passing: boolean;
}

interface Glide {
  sprite: Sprite;
  readonly from: Pose;
  readonly to: Pose;
  readonly began: number;
  readonly leaving: boolean;
  readonly turning: boolean;
  /** Its final frame, cached. The stage skips a sprite that is the same object as in the last frame. */
  rest: Drawn | undefined;
}

export const GLIDE_MS = 280;
/** How far through its glide a card that turns over must show its face. It is edge on at one half. */
const FACE_DUE = 0.7;

function blend(from: Pose, to: Pose, fraction: number): Pose {
  return {
    x: lerp(from.x, to.x, fraction),
    y: lerp(from.y, to.y, fraction),
    angle: lerp(from.angle, to.angle, fraction),
    scaleX: lerp(from.scaleX, to.scaleX, fraction),
    scaleY: lerp(from.scaleY, to.scaleY, fraction),
    alpha: lerp(from.alpha, to.alpha, fraction),
  };
}

function samePose(a: Pose, b: Pose): boolean {
  return (
    a.x === b.x &&
    a.y === b.y &&
    a.angle === b.angle &&
    a.scaleX === b.scaleX &&
    a.scaleY === b.scaleY &&
    a.alpha === b.alpha
  );
}

function progress(glide: Glide, now: number): number {
  return clamp((now - glide.began) / GLIDE_MS, 0, 1);
}

function poseAt(glide: Glide, now: number): Pose {
  const fraction = progress(glide, now);
  return fraction === 1 ? glide.to : blend(glide.from, glide.to, 1 - (1 - fraction) ** 3);
}

function leave(glide: Glide, now: number): Glide {
  const from = poseAt(glide, now);
  const to = { ...from, alpha: 0, ...glide.sprite.exit };
  return { sprite: glide.sprite, from, to, began: now, leaving: true, turning: false, rest: undefined };
}

function drawGlide(glide: Glide, now: number): Drawn {
  const { id, art, back, depth } = glide.sprite;
  // This runs for every sprite in every frame, and spreading the pose with `...` would take most of the time.
  const { x, y, angle, scaleX, scaleY, alpha } = poseAt(glide, now);
  const [done, turning] = [progress(glide, now), glide.turning && back];
  const facing = turning ? -Math.cos(done * Math.PI) : 1;
  const side = back && facing < 0 ? back : art;
  return {
    x,
    y,
    angle,
    scaleX: scaleX * Math.abs(facing),
    scaleY,
    alpha,
    id,
    art: side,
    depth,
    passing: done < (turning ? FACE_DUE : 1),
  };
}

/** An effect's frames as whole poses. They are worked out once, since a reaching player is seven effects. */
const posesOf = memoizeEach(({ sprite, frames }: Effect): Pose[] =>
  frames.map((frame) => ({ ...poseOf(sprite), ...frame })),
);

function drawEffect(effect: Effect, elapsed: number): Drawn {
  const { sprite, duration } = effect;
  const { art, depth } = sprite;
  const poses = posesOf(effect);
  const at = clamp(elapsed / duration, 0, 1) * (poses.length - 1);
  const frame = (index: number): Pose => poses[index] ?? poseOf(sprite);
  const { x, y, angle, scaleX, scaleY, alpha } = blend(frame(Math.floor(at)), frame(Math.ceil(at)), at % 1);
  return { x, y, angle, scaleX, scaleY, alpha, id: `effect:${sprite.id}`, art, depth, passing: false };
}

/** Works out the animation from one picture to the next. A new picture may arrive at any instant. */
export class Motion {
  private picture: readonly Sprite[] = [];
  private readonly glides = new Map<string, Glide>();
  private readonly effects = new Map<string, { effect: Effect; began: number }>();
  /** Animation has its own time, which has run at `speed` since the real time `from`, when it stood at `stoodAt`. */
  private pace = { speed: 1, from: 0, stoodAt: 0 };

  get speed(): number {
    return this.pace.speed;
  }

  setSpeed(speed: number, time: number): void {
    this.pace = { speed, from: time, stoodAt: this.ownTime(time) };
  }

  show(picture: readonly Sprite[], time: number, animate: boolean): void {
    const now = this.ownTime(time);
    const { glides, picture: last } = this;
    this.picture = picture;
    if (!animate) glides.clear();
    // During a drag, most sprites are the same objects as in the last picture, and can be skipped.
    const changed = animate ? picture.filter((sprite, index) => sprite !== last[index]) : picture;
    const ids = new Set(changed.map(({ id }) => id));
    const gone = last.filter((sprite, index) => sprite !== picture[index] && !ids.has(sprite.id));
    for (const glide of changed.map((sprite) => this.glideTo(sprite, now, animate && !sprite.instant))) {
      glides.set(glide.sprite.id, glide);
    }
    for (const { id, instant, exit } of gone) {
      const glide = glides.get(id);
      if (!glide || (instant && !exit) || picture.some((next) => next.from === id)) glides.delete(id);
      else glides.set(id, leave(glide, now));
    }
  }

  /** An effect replaces any that is still running under the same sprite id. */
  play(effects: readonly Effect[], time: number): void {
    for (const effect of effects) this.effects.set(effect.sprite.id, { effect, began: this.ownTime(time) });
  }

  stopEffects(): void {
    this.effects.clear();
  }

  /** The art that sprites which are turning over will show. */
  upcomingArt(time: number): Art[] {
    const now = this.ownTime(time);
    const turning = [...this.glides.values()].filter((glide) => glide.turning && progress(glide, now) < 0.5);
    return turning.flatMap(({ sprite }) => (sprite.back ? [sprite.art] : []));
  }

  frame(time: number): { drawn: Drawn[]; moving: boolean } {
    const now = this.ownTime(time);
    const drawn: Drawn[] = [];
    const hidden = new Set<string | undefined>();
    for (const [id, { effect, began }] of this.effects) {
      if (now - began >= effect.duration) this.effects.delete(id);
      else {
        drawn.push(drawEffect(effect, now - began));
        hidden.add(effect.hides);
      }
    }
    let moving = drawn.length > 0;
    this.glides.forEach((glide, id) => {
      const arrived = now - glide.began >= GLIDE_MS;
      moving ||= !arrived;
      if (arrived && glide.leaving) this.glides.delete(id);
      else if (!hidden.has(id)) drawn.push(arrived ? (glide.rest ??= drawGlide(glide, now)) : drawGlide(glide, now));
    });
    return { drawn, moving };
  }

  private ownTime(time: number): number {
    const { speed, from, stoodAt } = this.pace;
    return stoodAt + (time - from) * speed;
  }

  private glideTo(sprite: Sprite, now: number, animate: boolean): Glide {
    const own = this.glides.get(sprite.id);
    const to = poseOf(sprite);
    if (animate && own && !own.leaving && samePose(own.to, to)) {
      if (own.sprite.art.key !== sprite.art.key || own.sprite.depth !== sprite.depth) own.rest = undefined;
      own.sprite = sprite;
      return own;
    }
    const still: Glide = { sprite, from: to, to, began: -Infinity, leaving: false, turning: false, rest: undefined };
    if (!animate) return still;
    const source = own ?? (typeof sprite.from === 'string' ? this.glides.get(sprite.from) : undefined);
    if (!source) {
      const from = typeof sprite.from === 'object' ? sprite.from : { alpha: 0 };
      return { ...still, from: { ...to, ...from }, began: now, turning: true };
    }
    // Art is painted at its final size, so new art starts scaled to the size of the old art.
    const pose = poseAt(source, now);
    const growth = source.sprite.art.height / sprite.art.height;
    const from = { ...pose, scaleX: pose.scaleX * growth, scaleY: pose.scaleY * growth };
    return { ...still, from, began: now, turning: !own };
  }
}
