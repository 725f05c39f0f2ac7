import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { RoundSession } from '../../engine/round-session';
import type { RoundUi } from '../../game-api/round-ui';
import { t } from '../../i18n';
import { readPreference, writePreference } from '../../storage/browser/preferences';
import { Narrator } from './narrator';
import type { AnyTable } from './use-table';
import '../words/en/showing';

/** In the order in which the button goes through them. */
const SPEEDS = [
  { name: 'normal', times: 1 },
  { name: 'slow', times: 0.5 },
  { name: 'fast', times: 2 },
] as const;
const SPEED_PREFERENCE = 'watch-speed';

interface WatchControlsProps {
  readonly roundUi: RoundUi;
  readonly session: RoundSession;
  readonly table: AnyTable;
  /** True while the table cannot be seen. */
  readonly suspended: boolean;
}

export function WatchControls({ roundUi, session, table, suspended }: WatchControlsProps): VNode {
  const [playing, setPlaying] = useState(true);
  const [speed, setSpeed] = useState(
    () => SPEEDS.find(({ name }) => name === readPreference(SPEED_PREFERENCE)) ?? SPEEDS[0],
  );
  const narrator = useMemo(
    () =>
      new Narrator({
        game: roundUi.procedure.game,
        session,
        isBrisk: (move) => roundUi.table.isRepetitive(move),
        isRoutine: (advice) => roundUi.table.isRoutine?.(advice) ?? false,
        demonstrate: (move) => table.demonstrate(move),
      }),
    [roundUi, session, table],
  );
  useEffect(() => {
    narrator.speed = speed.times;
    table.setSpeed(speed.times);
  }, [narrator, speed]);
  useEffect(() => {
    if (suspended) narrator.pause();
    else if (playing) narrator.play();
  }, [narrator, playing, suspended]);
  useEffect(() => () => narrator.pause(), [narrator]);

  const toggle = (): void => {
    narrator.pause();
    setPlaying(!playing);
  };
  const step = (): void => {
    setPlaying(false);
    narrator.step();
  };
  const back = (): void => {
    setPlaying(false);
    narrator.back();
    table.show(session.state);
  };
  const changeSpeed = (): void => {
    const next = SPEEDS[SPEEDS.indexOf(speed) + 1] ?? SPEEDS[0];
    writePreference(SPEED_PREFERENCE, next.name);
    setSpeed(next);
  };
  return (
    <>
      <button type="button" class="button primary wide" data-watch="pause" onClick={toggle}>
        {t(playing ? 'play.pause' : 'play.resume')}
      </button>
      <button type="button" class="button" data-watch="back" onClick={back}>
        {t('showing.stepBack')}
      </button>
      <button type="button" class="button" data-watch="step" onClick={step}>
        {t('play.step')}
      </button>
      <button type="button" class="button" data-watch="speed" onClick={changeSpeed}>
        {t(`showing.speed.${speed.name}`)}
      </button>
    </>
  );
}
