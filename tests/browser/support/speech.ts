import type { Page } from '@playwright/test';

export interface FakeVoice {
  readonly name: string;
  readonly lang: string;
  readonly localService: boolean;
}

interface Said {
  readonly text: string;
  readonly voice: string;
  readonly rate: number;
  readonly captions: string;
}

interface FakeSpeech {
  readonly said: Said[];
  readonly queue: SpeechSynthesisUtterance[];
  setVoices(voices: readonly FakeVoice[]): void;
}

declare const fakeSpeech: FakeSpeech;

export const REMOTE: FakeVoice = { name: 'Cloud', lang: 'en-US', localService: false };
export const LOCAL: readonly FakeVoice[] = [
  { name: 'Ann', lang: 'en-US', localService: true },
  { name: 'Bob', lang: 'en-GB', localService: true },
  { name: 'Mei', lang: 'zh-CN', localService: true },
];

/** Runs in the page. A line is spoken until the test ends it. Null makes a browser that cannot speak. */
function install(first: readonly FakeVoice[] | null): void {
  let voices = first;
  const fake: FakeSpeech = {
    said: [],
    queue: [],
    setVoices(later) {
      voices = later;
      synthesiser.dispatchEvent(new Event('voiceschanged'));
    },
  };
  const synthesiser = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    cancel: () => fake.queue.splice(0),
    speak(utterance: SpeechSynthesisUtterance) {
      if (utterance.text === '') return;
      const captions = document.querySelector('.speech')?.textContent ?? '';
      fake.said.push({ text: utterance.text, voice: utterance.voice!.name, rate: utterance.rate, captions });
      fake.queue.push(utterance);
    },
  });
  Object.defineProperty(window, 'speechSynthesis', { value: first ? synthesiser : undefined });
  Object.assign(window, {
    fakeSpeech: fake,
    SpeechSynthesisUtterance: class {
      constructor(readonly text: string) {}
    },
  });
}

/** Stands in for the device's speech. */
export async function fakeVoices(page: Page, voices: readonly FakeVoice[] | null) {
  await page.addInitScript(install, voices);
  return {
    said: () => page.evaluate(() => fakeSpeech.said),
    speaking: () => page.evaluate(() => fakeSpeech.queue.map(({ text }) => text)),
    finish: () =>
      page.evaluate(() => {
        const utterance = fakeSpeech.queue.shift();
        utterance?.onend?.(new Event('end') as SpeechSynthesisEvent);
      }),
    arrive: (later: readonly FakeVoice[]) => page.evaluate((list) => fakeSpeech.setVoices(list), later),
  };
}
