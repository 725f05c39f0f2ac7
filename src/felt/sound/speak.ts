import type { Speech } from '../../engine/game';
import { readingTime } from '../../i18n/format';
import type { Language } from '../../i18n/languages';
import { readAloud } from '../../i18n/read-aloud';
import { synthesiser, voiceOf } from './voices';

const SLOW_RATE = 0.6;

/** A browser may never report the end of a line, so it is given up after this many times its reading time. */
const PATIENCE = 3;

export interface SpokenLine {
  readonly text: string;
  readonly by: Speech['by'];
  readonly language: Language;
  readonly slow?: boolean;
}

/** `failed`: the device has no voice, or would not use it. */
export type Ending = 'finished' | 'stopped' | 'failed';

let stopCurrent: (() => void) | undefined;
let allowed = false;

function utteranceOf({ text, by, language, slow }: SpokenLine): SpeechSynthesisUtterance | undefined {
  const sound = voiceOf(by, language);
  if (!sound) return undefined;
  // Android goes by `lang`, and not by the voice.
  const settings = { ...sound, lang: sound.voice.lang.replace(/_/g, '-'), rate: slow ? SLOW_RATE : 1 };
  return Object.assign(new SpeechSynthesisUtterance(readAloud(text, language)), settings);
}

/** Says one line, in place of any that is being said. It stops when `signal` aborts, or when the page is hidden. */
export function speak(line: SpokenLine, signal: AbortSignal): Promise<Ending> {
  if (signal.aborted || document.hidden) return Promise.resolve('stopped');
  stopCurrent?.();
  const utterance = utteranceOf(line);
  if (!utterance) return Promise.resolve('failed');
  return new Promise((resolve) => {
    const listeners = new AbortController();
    const end = (ending: Ending): void => {
      listeners.abort();
      clearTimeout(timer);
      stopCurrent = undefined;
      utterance.onend = utterance.onerror = null;
      if (ending !== 'finished') synthesiser()?.cancel();
      resolve(ending);
    };
    const stop = (): void => end('stopped');
    const timer = setTimeout(() => end('failed'), (readingTime(utterance.text) * PATIENCE) / utterance.rate);
    stopCurrent = stop;
    utterance.onend = () => end('finished');
    utterance.onerror = () => end('failed');
    signal.addEventListener('abort', stop, { signal: listeners.signal });
    document.addEventListener('visibilitychange', stop, { signal: listeners.signal });
    addEventListener('pagehide', stop, { signal: listeners.signal });
    synthesiser()?.speak(utterance);
  });
}

/** An iPad lets a page speak by itself only after it has once spoken during a touch. So the first touch says nothing. */
export function allowSpeechOnTouch(language: Language, signal: AbortSignal): void {
  const allow = (): void => {
    const silence = allowed || stopCurrent ? undefined : utteranceOf({ text: '', by: 'dealer', language });
    if (!silence) return;
    allowed = true;
    synthesiser()?.speak(silence);
  };
  document.addEventListener('touchend', allow, { signal, capture: true });
}
