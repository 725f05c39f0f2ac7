import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoundSession } from '../../engine/round-session';
import type { CoachBarContent } from '../../game-api/round-ui';
import { t } from '../../i18n';
import { formatDuration } from '../../i18n/format';
import { readMuted, writeMuted } from '../../storage/browser/preferences';
import { navigate, urlOfPath } from '../../ui/address';
import { Glossed } from '../../ui/glossed';
import { IconButton } from '../../ui/icon';
import '../words/en/play';

const LEAST_TICK_MS = 250;

/** A running clock: a round's table time, after `before` milliseconds spent on earlier ones. */
export function RunningClock({ session, before = 0 }: { session: RoundSession; before?: number }): VNode {
  const read = (): string => formatDuration(before + session.elapsed);
  const [time, setTime] = useState(read);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const tick = (): void => {
      setTime(read());
      // A paused clock may stand just short of its next second.
      timer = setTimeout(tick, Math.max(LEAST_TICK_MS, 1000 - ((before + session.elapsed) % 1000)));
    };
    tick();
    return () => clearTimeout(timer);
  }, [session, before]);
  return <span role="timer">{time}</span>;
}

/** Whether the sound is off. A change is saved as the learner's preference. */
export function useMuted(): [muted: boolean, mute: (muted: boolean) => void] {
  const [muted, setMuted] = useState(readMuted);
  const mute = (value: boolean): void => {
    writeMuted(value);
    setMuted(value);
  };
  return [muted, mute];
}

interface CoachBarProps extends CoachBarContent {
  readonly muted: boolean;
  readonly onMute: (muted: boolean) => void;
}

const PAUSE_MS = 400;

/** Keeps the line from changing with every card of a sweep. */
function useSteadyLine({ line, afterPause }: CoachBarContent): string | undefined {
  const shown = useRef(line);
  const [held, setHeld] = useState<string>();
  useLayoutEffect(() => {
    if (!afterPause) return;
    const timer = setTimeout(() => setHeld(line), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      setHeld(undefined);
    };
  }, [line, afterPause]);
  if (!afterPause || held === line) shown.current = line;
  return shown.current;
}

export function CoachBar(props: CoachBarProps): VNode {
  const { heading, tally, leave, muted, onMute } = props;
  const line = useSteadyLine(props);
  return (
    <header class="coach-bar">
      {leave ? (
        <IconButton icon="back" label={leave.label} onClick={leave.run} />
      ) : (
        <IconButton icon="home" label={t('goHome')} onClick={() => navigate(urlOfPath())} />
      )}
      <div class="coach">
        <h1>{heading}</h1>{' '}
        {line !== undefined && (
          <p aria-live="polite" data-coach>
            <Glossed text={line} />
          </p>
        )}
      </div>
      {tally && <div class="tally">{tally}</div>}
      <IconButton
        icon={muted ? 'muted' : 'sound'}
        label={t(muted ? 'play.unmute' : 'play.mute')}
        onClick={() => onMute(!muted)}
      />
    </header>
  );
}
