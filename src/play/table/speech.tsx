import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { RoundState } from '../../engine/game';
import type { RoundSession } from '../../engine/round-session';
import { allowSpeechOnTouch, speak } from '../../felt/sound/speak';
import type { RoundUi } from '../../game-api/round-ui';
import { readingTime } from '../../i18n/format';
import { tableWords } from '../../i18n/table-language';
import { readVoicesOn } from '../../storage/browser/table-preferences';
import { addBubbles, stillShown, type Bubble } from './bubbles';
import { TableText } from './table-text';
import { useHasVoice } from './use-voice';

const LINGER_MS = 1500;

interface SpeechProps {
  readonly roundUi: RoundUi;
  readonly session: RoundSession;
  readonly muted: boolean;
}

/** What is said at the table. Each line stays for as long as it takes to read and to say, and is said only in view. */
export function SpeechBubbles({ roundUi, session, muted }: SpeechProps): VNode {
  const language = roundUi.table.language();
  const voicesOn = useMemo(readVoicesOn, []);
  const voiced = useHasVoice(language) && voicesOn && !muted;
  const [bubbles, setBubbles] = useState<readonly Bubble[]>([]);
  const update = (id: string, change: Partial<Bubble>): void =>
    setBubbles((shown) => stillShown(shown.map((each) => (each.id === id ? { ...each, ...change } : each))));

  useLayoutEffect(() => {
    const timers = new Set<ReturnType<typeof setTimeout>>();
    const add = ({ said, actions }: Pick<RoundState, 'said' | 'actions'>): void => {
      if (said.length === 0) return;
      const fresh = said.map((speech, index): Bubble => {
        const [id, words] = [`${session.round.seed}-${actions}-${index}`, tableWords(speech, language)];
        const time = readingTime(words.text + (words.meaning ?? '')) + LINGER_MS;
        timers.add(setTimeout(() => update(id, { unread: false }), time));
        return { ...words, id, by: speech.by, unread: true, unsaid: true };
      });
      setBubbles((shown) => addBubbles(shown, fresh));
    };
    setBubbles([]);
    // A resumed round may open on a player's request. The dealer's last call is left out, as it would look like an
    // answer.
    const { said, actions } = session.state;
    add({ said: said.filter(({ by }) => by !== 'dealer'), actions });
    const stop = session.listen(add);
    return () => {
      stop();
      timers.forEach(clearTimeout);
    };
  }, [session]);

  const speaking = bubbles.find(({ unsaid }) => unsaid);
  useLayoutEffect(() => {
    if (!speaking) return;
    if (!voiced) return update(speaking.id, { unsaid: false });
    const turn = new AbortController();
    void speak({ ...speaking, language }, turn.signal).then(() => {
      if (!turn.signal.aborted) update(speaking.id, { unsaid: false });
    });
    return () => turn.abort();
  }, [speaking?.id, voiced]);

  useLayoutEffect(() => {
    const listeners = new AbortController();
    if (voiced) allowSpeechOnTouch(language, listeners.signal);
    return () => listeners.abort();
  }, [voiced]);

  const captioned = voiced ? bubbles : bubbles.filter(({ unread }) => unread);
  return (
    <div class="speech" role="log" aria-live="polite">
      {captioned.map((bubble) => (
        <p key={bubble.id} class={typeof bubble.by === 'number' ? 'player' : bubble.by}>
          <b>{roundUi.table.speakerName(bubble.by, session.state)}</b> <TableText words={bubble} language={language} />
        </p>
      ))}
    </div>
  );
}
