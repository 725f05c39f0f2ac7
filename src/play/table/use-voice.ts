import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { speak, type Ending, type SpokenLine } from '../../felt/sound/speak';
import { localVoices, watchVoices } from '../../felt/sound/voices';
import type { Language } from '../../i18n/languages';

/** Whether this device has a voice of its own for a language. That can become true after a moment. */
export function useHasVoice(language: Language): boolean {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => watchVoices(() => setChanges((count) => count + 1)), []);
  return useMemo(() => localVoices(language).length > 0, [language, changes]);
}

/** Says one line at a time, and falls silent when the component goes. */
export function useSpeaker(): { say: (line: SpokenLine) => Promise<Ending>; stop: () => void } {
  const turn = useRef<AbortController | null>(null);
  const stop = (): void => turn.current?.abort();
  useLayoutEffect(() => stop, []);
  const say = (line: SpokenLine): Promise<Ending> => {
    stop();
    turn.current = new AbortController();
    return speak(line, turn.current.signal);
  };
  return { say, stop };
}
