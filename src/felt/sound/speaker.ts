import { SAMPLE_RATE, SOUNDS, synthesise, type Sound } from './recipes';

/** A quick sweep deals several cards in one instant, and their sounds would only add up to one loud one. */
const MIN_GAP_MS = 35;

const PREPARE_EVERY_MS = 40;

/** The context and the sounds outlive a table, so that each is made once. Null means that there is no sound device. */
let context: AudioContext | null | undefined;
const buffers = new Map<Sound, AudioBuffer>();

function openContext(): AudioContext | null {
  if (context !== undefined) return context;
  try {
    context = new AudioContext();
  } catch {
    context = null;
  }
  return context;
}

function bufferOf(audio: AudioContext, sound: Sound): AudioBuffer {
  const known = buffers.get(sound);
  if (known) return known;
  const samples = synthesise(sound);
  const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  buffers.set(sound, buffer);
  return buffer;
}

export class Speaker {
  /** All sounds pass through this, so that unplugging it silences those that have begun. */
  private outlet: GainNode | undefined;
  private muted = true;
  private readonly playedAt = new Map<Sound, number>();

  constructor(signal: AbortSignal) {
    // The system may suspend the context at any time, and only a gesture can resume it.
    for (const type of ['pointerdown', 'pointerup', 'touchend', 'keydown', 'visibilitychange']) {
      document.addEventListener(type, () => this.resume(), { signal, capture: true, passive: true });
    }
    // The context and the sounds are made one by one while the table opens, so that they do not delay the first touch.
    const timer = setInterval(() => this.prepareOne() || clearInterval(timer), PREPARE_EVERY_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    if (!muted) return;
    this.outlet?.disconnect();
    this.outlet = undefined;
  }

  play(sound: Sound): void {
    const now = performance.now();
    if (this.muted || now - (this.playedAt.get(sound) ?? -Infinity) < MIN_GAP_MS) return;
    // A suspended context would keep the sounds, and play them all at the first touch.
    if (context?.state !== 'running') return;
    this.playedAt.set(sound, now);
    if (!this.outlet) (this.outlet = context.createGain()).connect(context.destination);
    const source = context.createBufferSource();
    source.buffer = bufferOf(context, sound);
    source.playbackRate.value = 0.94 + Math.random() * 0.12;
    source.connect(this.outlet);
    source.start();
  }

  /** False once there is nothing more to make. */
  private prepareOne(): boolean {
    const sound = SOUNDS.find((each) => !buffers.has(each));
    const audio = this.muted || !sound ? null : openContext();
    if (audio && sound) bufferOf(audio, sound);
    return audio !== null;
  }

  private resume(): void {
    if (this.muted || document.hidden) return;
    // Without this, an iPad's silent switch mutes Web Audio.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession && audioSession.type !== 'playback') audioSession.type = 'playback';
    const audio = openContext();
    if (audio && audio.state !== 'running') audio.resume().catch(() => undefined);
  }
}
