import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game, RoundState } from '../../engine/game';
import { isShift } from '../../engine/is-shift';
import type { Mark } from '../../engine/mark';
import type { Round } from '../../engine/round';
import { RoundSession } from '../../engine/round-session';
import type { CoachBarContent, DisplayOptions, RoundUi } from '../../game-api/round-ui';
import { t, tDynamic } from '../../i18n';
import { formatDuration } from '../../i18n/format';
import type { RoundStore } from '../../storage/rounds/round-store';
import { InShift } from '../../ui/severity-badge';
import { browserClock } from '../browser-clock';
import { narration } from '../table/coach-line';
import { TableScreen } from '../table/table-screen';
import { ReplayControls } from './controls';
import { MarkNote, type OnTakeOver } from './mark-note';
import '../words/en/play';
import './replay.css';

/** A replay uses the round's own timing, but shortens long pauses and slows fast sweeps. */
const GAP_MS = { least: 70, most: 1500 } as const;

interface ReplayProps {
  readonly roundUi: RoundUi;
  /** The whole game, or an excerpt of it. */
  readonly game: Game;
  readonly round: Round;
  /** The marks that the round was given. */
  readonly marks: readonly Mark[];
  /** The mark at which to open. Without one, the round plays from its start. */
  readonly openAt?: Mark | undefined;
  readonly title: string;
  readonly store: RoundStore;
  readonly display: DisplayOptions;
  readonly leave: NonNullable<CoachBarContent['leave']>;
  readonly onTakeOver?: OnTakeOver;
  /** For someone who did not deal the round. It says whose words a mark's note has, and all of the table stays in view. */
  readonly toldTo?: string;
  /** A button to put after the replay's own. */
  readonly extraControl?: ComponentChildren;
}

/** A past round on the table. It stops at each mark, and says what went wrong. */
export function Replay(props: ReplayProps): VNode {
  const { roundUi, game, round, marks, openAt, title, store, display, leave, onTakeOver, toldTo, extraControl } = props;
  const { actions } = round;
  const sessionAt = (position: number): RoundSession =>
    new RoundSession({
      game,
      round: { ...round, actions: actions.slice(0, position) },
      elapsed: 0,
      draft: null,
      wakes: false,
      clock: { ...browserClock, now: () => 0 },
      save: () => undefined,
    });
  const [session, setSession] = useState(() => sessionAt(openAt ? openAt.action + 1 : 0));
  const [position, setPosition] = useState(session.round.actions.length);
  const [playing, setPlaying] = useState(!openAt);
  const [noteClosedAt, setNoteClosedAt] = useState(-1);
  const marksAt = (count: number): Mark[] => marks.filter(({ action }) => action === count - 1);

  const seek = (to: number): void => {
    setPlaying(false);
    setSession(sessionAt(to));
    setPosition(to);
    setNoteClosedAt(-1);
  };
  const step = (): void => {
    const action = actions[position];
    if (!action) return;
    session.take(action);
    setPosition(position + 1);
    if (position + 1 === actions.length || marksAt(position + 1).length > 0) setPlaying(false);
  };
  const play = (on: boolean): void => {
    if (on && position === actions.length) seek(0);
    setPlaying(on);
  };

  const coaching = (state: RoundState): CoachBarContent => ({
    heading: state.complete
      ? title
      : title + t('dot') + tDynamic(`${roundUi.procedure.words}.step.${game.advise(state).step}`),
    line: state.complete ? t('replay.end') : t('replay.due', { line: narration(game, state) }),
    tally: (
      <>
        <p>{formatDuration(state.clock)}</p>
        <b>{t('card.slips', { count: marks.filter(({ action }) => action < position).length })}</b>
      </>
    ),
    leave,
  });
  const gap = (actions[position]?.at ?? 0) - session.state.clock;
  const noted = noteClosedAt === position ? [] : marksAt(position);

  return (
    <TableScreen
      {...{ roundUi, session, store, display, coaching }}
      mode="replay"
      aids={{ seatNumbers: true, showMe: false, slipCards: false, rules: false }}
      controls={(_, suspended) => (
        <>
          {playing && !suspended && <After key={position} ms={gap} run={step} />}
          <ReplayControls
            {...{ position, playing, marks }}
            length={actions.length}
            onPlay={play}
            onSeek={seek}
            onStep={() => {
              setPlaying(false);
              step();
            }}
          />
          {extraControl}
        </>
      )}
      overlay={(handles) =>
        noted.length > 0 && (
          <InShift.Provider value={isShift(round.scenario)}>
            <MarkNote
              {...{ roundUi, session, round, handles, onTakeOver, toldTo }}
              marks={noted}
              moves={[...actions.slice(position - 1, position), ...game.due(session.state).slice(0, 1)]}
              onClose={() => setNoteClosedAt(position)}
            />
          </InShift.Provider>
        )
      }
    />
  );
}

/** Calls `run` once after a delay, unless it is unmounted first. */
function After({ ms, run }: { ms: number; run: () => void }): null {
  useLayoutEffect(() => {
    const timer = setTimeout(run, Math.min(GAP_MS.most, Math.max(GAP_MS.least, ms)));
    return () => clearTimeout(timer);
  }, []);
  return null;
}
