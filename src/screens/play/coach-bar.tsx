import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { score } from '../../engine/mark';
import { say, t } from '../../text';
import { go, urlOfPath } from '../address';
import { formatDuration } from '../format';
import type { GameKit } from '../game-kit';
import { IconButton } from '../parts/icon';
import type { Mode } from '../settings';
import { narration } from './narrator';
import type { RoundSession } from './round-session';

function Time({ session }: { session: RoundSession }): VNode {
  const [time, setTime] = useState(formatDuration(session.elapsed));
  useEffect(() => {
    const timer = setInterval(() => setTime(formatDuration(session.elapsed)), 250);
    return () => clearInterval(timer);
  }, [session]);
  return <span role="timer">{time}</span>;
}

interface CoachBarProps {
  readonly kit: GameKit;
  readonly session: RoundSession;
  readonly mode: Mode;
  readonly number: number;
  readonly muted: boolean;
  readonly onMute: (muted: boolean) => void;
}

export function CoachBar({ kit, session, mode, number, muted, onMute }: CoachBarProps): VNode {
  const { state } = session;
  const advice = mode === 'practice' ? null : kit.game.advise(state);
  const modeName = t(`choice.mode.${mode}.name`);
  return (
    <header class="coach-bar">
      <IconButton icon="home" label={t('goHome')} onClick={() => go(urlOfPath())} />
      <div class="coach">
        <h1>{advice ? modeName + t('dot') + t(`${kit.words}.step.${advice.step}`) : modeName}</h1>{' '}
        {advice && (
          <p aria-live="polite" data-coach>
            {mode === 'watch' ? narration(kit.game, state) : say(advice)}
          </p>
        )}
      </div>
      {mode !== 'watch' && (
        <div class="tally">
          <p>
            <span class="round-number">{t('roundNumber', { number })}</span>
            <Time session={session} />
          </p>
          <b data-live-score>{t('play.score', { score: score(state.marks) })}</b>
        </div>
      )}
      <IconButton
        icon={muted ? 'muted' : 'sound'}
        label={t(muted ? 'play.unmute' : 'play.mute')}
        onClick={() => onMute(!muted)}
      />
    </header>
  );
}
