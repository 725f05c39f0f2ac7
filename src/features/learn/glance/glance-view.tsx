import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { RoundSession } from '../../../engine/round-session';
import type { ReadMove, StackState } from '../../../engine/stack-reading';
import { t } from '../../../i18n';
import { RealChips } from '../../../play/chips/chips-picture';
import { readPreference, writePreference } from '../../../storage/browser/preferences';
import { Icon } from '../../../ui/icon';
import { centsKeyed, ERASE, KEYS, withKey } from './keyed-sum';
import './glance.css';

const UNTIMED = 'glance-untimed';
const RADIUS = 34;
const TICK_MS = 100;

interface GlanceViewProps {
  readonly session: RoundSession;
  readonly state: StackState;
  /** How long the stack can be seen, in milliseconds. */
  readonly look: number;
}

/** It goes by the item's own clock, which stops while a lesson's idea or another app is in front. */
function useIsPast(session: RoundSession, time: number): boolean {
  const [passed, setPassed] = useState<number | null>(null);
  useEffect(() => {
    const timer = setInterval(() => session.elapsed >= time && setPassed(time), TICK_MS);
    return () => clearInterval(timer);
  }, [session, time]);
  return passed === time;
}

/** One stack, which is soon covered, and keys for its value. The cover hides nothing from a screen reader. */
export function GlanceView({ session, state: { stack, set, complete }, look }: GlanceViewProps): VNode {
  const [untimed, setUntimed] = useState(() => readPreference(UNTIMED) === 'true');
  const [lookBegan, setLookBegan] = useState(0);
  const [keyed, setKeyed] = useState('');
  const covered = useIsPast(session, lookBegan + look) && !untimed && !complete;

  const press = (key: string): void => setKeyed((before) => (complete ? before : withKey(before, key)));
  const answer = (): void => {
    const move: ReadMove = { type: 'read', sum: centsKeyed(keyed) };
    if (move.sum > 0) session.send(move);
  };
  const onKey = useRef<(event: KeyboardEvent) => void>(null);
  onKey.current = ({ key, target }) => {
    if (document.querySelector('dialog[open]')) return;
    if (KEYS.includes(key)) press(key);
    else if (key === 'Enter' && !(target instanceof HTMLButtonElement)) answer();
  };
  useEffect(() => {
    const listeners = new AbortController();
    document.addEventListener('keydown', (event) => onKey.current?.(event), { signal: listeners.signal });
    return () => listeners.abort();
  }, []);

  const lookAgain = (): void => {
    session.takeHelp({ kind: 'question', problem: 'look-again' });
    setLookBegan(session.elapsed);
  };
  const limitTime = (off: boolean): void => {
    // To lift the cover this way is another look.
    if (off && covered) lookAgain();
    writePreference(UNTIMED, String(off));
    setUntimed(off);
  };
  return (
    <div class="glance" data-covered={covered}>
      <div class="glance-look">
        <div class="glance-stack" aria-live="polite">
          <RealChips chips={stack} set={set} radius={RADIUS} />
        </div>
        {covered && (
          <button type="button" class="button" data-look-again onClick={lookAgain}>
            {t('chipLesson.read.again')}
            <small>{t('chipLesson.read.againCounts')}</small>
          </button>
        )}
        {look < Infinity && (
          <label>
            <input type="checkbox" checked={untimed} onChange={(event) => limitTime(event.currentTarget.checked)} />
            {t('chipLesson.read.untimed')}
          </label>
        )}
      </div>
      <div class="glance-keys">
        <output aria-label={t('chipLesson.read.keyed')}>${keyed}</output>
        <button
          type="button"
          class="button primary"
          data-key="Enter"
          disabled={centsKeyed(keyed) === 0}
          onClick={answer}
        >
          {t('chipLesson.read.done')}
        </button>
        {KEYS.map((key) => (
          <button
            key={key}
            type="button"
            class="button"
            data-key={key}
            aria-label={key === ERASE ? t('chipLesson.read.erase') : key === '.' ? t('chipLesson.read.point') : key}
            onClick={() => press(key)}
          >
            {key === ERASE ? <Icon name="back" /> : key}
          </button>
        ))}
      </div>
    </div>
  );
}
