import { afterEach, expect, it, vi } from 'vitest';
import { speak } from '../../../src/felt/sound/speak';
import { localVoices, voiceOf, watchVoices } from '../../../src/felt/sound/voices';

const LINE = { text: 'No dice.', by: 'dealer', language: 'en' } as const;

/** Each voice is `name/tag`. A name that begins with "Cloud" is on the network. */
function device(...names: string[]) {
  const queue: SpeechSynthesisUtterance[] = [];
  const voices = names
    .map((each) => each.split('/'))
    .map(([name, lang]) => ({ name, lang, localService: !name!.startsWith('Cloud') }));
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => voices,
    speak: queue.push.bind(queue),
    cancel: () => queue.splice(0),
  });
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(readonly text: string) {}
    },
  );
  vi.stubGlobal('document', page);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  return { queue, page };
}

const namesFor = (language: 'en' | 'ko' | 'zh-Hans'): string[] => localVoices(language).map(({ name }) => name);

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

it('uses only the device’s own voices that speak the language plainly', () => {
  device(
    'Cloud/en-US',
    'Zarvox/en-US',
    'Fred/en-US',
    'Daniel/en-GB',
    'Ann/en_US',
    'Sinji/zh-HK',
    'Meijia/zh-TW',
    'Ting/zh-CN',
    'Konkani/kok-IN',
  );
  expect([namesFor('en'), namesFor('zh-Hans'), namesFor('ko')]).toEqual([['Ann', 'Daniel'], ['Ting', 'Meijia'], []]);
  device('Zarvox/en-US', 'Fred/en-US');
  expect(namesFor('en')).toEqual(['Fred']);
});

it('has no voice in a browser that cannot speak', () => {
  expect(namesFor('en')).toEqual([]);
  expect(watchVoices(() => undefined)).not.toThrow();
});

it.each([1, 2, 3, 8])('makes the dealer, the floor and six players differ, with %i voices', (count) => {
  device(...Array.from({ length: count }, (_, index) => `Voice ${index}/en-US`));
  const sounds = (['dealer', 'floor', 1, 2, 3, 4, 5, 6] as const).map((by) => JSON.stringify(voiceOf(by, 'en')));
  expect(new Set(sounds).size).toBe(8);
});

it('stays silent when every voice is on the network', async () => {
  const { queue } = device('Cloud/en-US');
  expect(await speak(LINE, new AbortController().signal)).toBe('failed');
  expect(queue).toEqual([]);
});

it('says one line at a time, and stops when the page is hidden', async () => {
  const { queue, page } = device('Ann/en-US');
  const early = new AbortController();
  const first = speak(LINE, early.signal);
  const second = speak({ ...LINE, text: '$5' }, new AbortController().signal);
  early.abort();
  expect([await first, ...queue.map(({ text }) => text)]).toEqual(['stopped', 'five dollars']);
  page.dispatchEvent(new Event('visibilitychange'));
  expect([await second, ...queue]).toEqual(['stopped']);
});

it('gives up on a line whose end the browser never reports', async () => {
  vi.useFakeTimers();
  const { queue } = device('Ann/en-US');
  const ending = speak(LINE, new AbortController().signal);
  vi.runAllTimers();
  expect([await ending, ...queue]).toEqual(['failed']);
});
