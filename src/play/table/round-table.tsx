import type { VNode } from 'preact';
import type { RoundState } from '../../engine/game';
import { isShift } from '../../engine/is-shift';
import { score } from '../../engine/mark';
import type { RoundSession } from '../../engine/round-session';
import type { CoachBarContent, DisplayOptions, RoundUi } from '../../game-api/round-ui';
import type { Mode } from '../../game-api/settings';
import { t, tDynamic } from '../../i18n';
import type { RoundStore } from '../../storage/rounds/round-store';
import { InShift } from '../../ui/severity-badge';
import { RunningClock } from './coach-bar';
import { coachLine, narration } from './coach-line';
import { TableScreen } from './table-screen';
import type { AnyTable } from './use-table';
import { WatchControls } from './watch-controls';

interface RoundTableProps {
  readonly roundUi: RoundUi;
  readonly session: RoundSession;
  readonly store: RoundStore;
  readonly mode: Mode;
  /** What the round is called. */
  readonly name: string;
  readonly display: DisplayOptions;
}

/** A whole round, watched or dealt. */
export function RoundTable({ roundUi, session, store, mode, name, display }: RoundTableProps): VNode {
  const inShift = isShift(session.round.scenario);
  const coaching = (state: RoundState): CoachBarContent => {
    const modeName = t(`choice.mode.${mode}.name`);
    const tally = (
      <>
        <p>
          <span class="round-number">{name}</span>
          <RunningClock session={session} />
        </p>
        <b data-live-score>
          {inShift ? t('play.mistakes', { count: state.marks.length }) : t('play.score', { score: score(state.marks) })}
        </b>
      </>
    );
    if (mode === 'practice') return { heading: modeName, tally };
    const heading =
      modeName + t('dot') + tDynamic(`${roundUi.procedure.words}.step.${roundUi.procedure.game.advise(state).step}`);
    if (mode === 'watch') return { heading, line: narration(roundUi.procedure.game, state) };
    return { heading, ...coachLine(roundUi, session), tally };
  };
  const watch = (table: AnyTable, suspended: boolean): VNode => (
    <WatchControls roundUi={roundUi} session={session} table={table} suspended={suspended} />
  );
  return (
    <InShift.Provider value={inShift}>
      <TableScreen
        {...{ roundUi, session, store, display, mode, coaching }}
        {...(mode === 'watch' && { controls: watch })}
        aids={{
          seatNumbers: mode !== 'practice',
          light: mode !== 'practice',
          showMe: mode === 'guided',
          dragNotes: mode === 'guided',
          slipCards: true,
          rules: true,
        }}
      />
    </InShift.Provider>
  );
}
