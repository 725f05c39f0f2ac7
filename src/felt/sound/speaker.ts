import { Howl, Howler } from 'howler';
import { SAMPLE_RATE, SOUNDS, synthesise, type Sound } from './recipes';
import { wavDataUrl } from './wav';

/** A quick sweep deals several cards in one instant, and their sounds would only add up to one loud one. */
const MIN_GAP_MS = 35;

const PREPARE_EVERY_MS = 40;

/** Sounds outlive a table, so that each is synthesised once. */
const howls = new Map<Sound, Howl>();

function howlOf(sound: Sound): Howl {
  const howl = howls.get(sound) ?? new Howl({ src: [wavDataUrl(synthesise(sound), SAMPLE_RATE)], format: ['wav'] });
  howls.set(sound, howl);
  return howl;
}

/**
 * Reading the volume makes howler create its AudioContext. Without one there is no sound, because the page's content
 * security policy blocks howler's fallback.
 */
function hasContext(): boolean {
  Howler.volume();
  return Boolean(Howler.ctx);
}

export class Speaker {
  private muted = true;
  private readonly playedAt = new Map<Sound, number>();

  constructor(signal: AbortSignal) {
    // howler does not notice when the system suspends its context, so we resume it on every gesture.
    Howler.autoSuspend = false;
    for (const type of ['pointerdown', 'pointerup', 'keydown', 'visibilitychange']) {
      document.addEventListener(type, () => this.resume(), { signal, capture: true });
    }
    // The context and the sounds are made one by one while the table opens, so that they do not delay the first touch.
    const timer = setInterval(() => this.prepareOne() || clearInterval(timer), PREPARE_EVERY_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    if (muted) for (const howl of howls.values()) howl.stop();
  }

  play(sound: Sound): void {
    const now = performance.now();
    if (this.muted || now - (this.playedAt.get(sound) ?? -Infinity) < MIN_GAP_MS) return;
    // howler would queue the sounds that the browser blocks, and play them all at the first touch.
    if (Howler.ctx?.state !== 'running') return;
    this.playedAt.set(sound, now);
    const howl = howlOf(sound);
    howl.rate(0.94 + Math.random() * 0.12, howl.play());
  }

  /** False once there is nothing more to make. */
  private prepareOne(): boolean {
    const sound = SOUNDS.find((each) => !howls.has(each));
    if (this.muted || !sound || !hasContext()) return false;
    howlOf(sound);
    return true;
  }

  private resume(): void {
    if (this.muted || document.hidden) return;
    // Without this, an iPad's silent switch mutes Web Audio.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'playback';
    if (!hasContext()) return;
    howlOf('card');
    if (Howler.ctx.state !== 'running') Howler.ctx.resume().catch(() => undefined);
  }
}
