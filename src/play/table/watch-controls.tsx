import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { RoundSession } from '../../engine/round-session';
import type { RoundUi } from '../../game-api/round-ui';
import { t } from '../../i18n';
import { Narrator } from './narrator';
import type { AnyTable } from './use-table';

interface WatchControlsProps {
  readonly roundUi: RoundUi;
  readonly session: RoundSession;
  readonly table: AnyTable;
  /** True while the table cannot be seen. */
  readonly suspended: boolean;
}

export function WatchControls({ roundUi, session, table, suspended }: WatchControlsProps): VNode {
  const [playing, setPlaying] = useState(true);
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
  return (
    <>
      <button type="button" class="button primary wide" data-watch="pause" onClick={toggle}>
        {t(playing ? 'play.pause' : 'play.resume')}
      </button>
      <button type="button" class="button wide" data-watch="step" onClick={step}>
        {t('play.step')}
      </button>
    </>
  );
}
