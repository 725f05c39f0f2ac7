import type { Speech } from '../../engine/game';
import type { Language } from '../../i18n/languages';

/** The tags of the voices that can read each language, the best first. Hong Kong's and Macau's speak Cantonese. */
const TAGS: Readonly<Record<Language, readonly RegExp[]>> = {
  en: [/^en-us/, /^eng?(-|$)/],
  ko: [/^kor?(-|$)/],
  'zh-Hans': [/^(zh|cmn)(-hans)?(-cn|$)/, /^(zh|cmn)(?!.*-(hk|mo|yue))(-|$)/],
};

/** Apple's devices list these among their voices, but they sing, whisper or croak. */
const NOVELTIES =
  /^(albert|bad news|bahh|bells|boing|bubbles|cellos|deranged|good news|hysterical|jester|organ|pipe organ|superstar|trinoids|whisper|wobble|zarvox)$/i;

/** These can be understood, but are no model for a learner. They are used only where there is no other. */
const ROBOTS = /^(eddy|flo|fred|grandma|grandpa|junior|kathy|ralph|reed|rocko|sandy|shelley)\b/i;

/** By speaker: the dealer, the floor, and then the players. They tell people apart on a device with one voice. */
const PITCHES = [1, 0.75, 1.25, 0.88, 1.15, 1.35, 0.82, 1.08];

/** Undefined in a browser that cannot speak. */
export function synthesiser(): SpeechSynthesis | undefined {
  return (globalThis as { speechSynthesis?: SpeechSynthesis }).speechSynthesis;
}

/** The device's own voices for a language, the best first. Any other voice would send the words over the network. */
export function localVoices(language: Language): SpeechSynthesisVoice[] {
  const local = (synthesiser()?.getVoices() ?? []).filter(
    ({ localService, name }) => localService && !NOVELTIES.test(name),
  );
  const fitting = TAGS[language].flatMap((tag) =>
    local.filter(({ lang }) => tag.test(lang.toLowerCase().replace(/_/g, '-'))),
  );
  const natural = fitting.filter(({ name }) => !ROBOTS.test(name));
  return [...new Set(natural.length > 0 ? natural : fitting)];
}

/** How a speaker sounds, or undefined if the device has no voice. The same speaker always sounds the same. */
export function voiceOf(
  by: Speech['by'],
  language: Language,
): { voice: SpeechSynthesisVoice; pitch: number } | undefined {
  const voices = localVoices(language);
  const order = by === 'dealer' ? 0 : by === 'floor' ? 1 : 2 + (by % (PITCHES.length - 2));
  const voice = voices[order % voices.length];
  return voice && { voice, pitch: order < voices.length ? 1 : (PITCHES[order] ?? 1) };
}

/** Voices may arrive some time after the page. Returns a function that stops the watch. */
export function watchVoices(onChange: () => void): () => void {
  // In Safari 15 the synthesiser has no events. Its voices are there from the start.
  const events: Partial<EventTarget> | undefined = synthesiser();
  events?.addEventListener?.('voiceschanged', onChange);
  return () => events?.removeEventListener?.('voiceschanged', onChange);
}
