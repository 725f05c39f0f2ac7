import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { RoundState } from '../../engine/game';
import { replay } from '../../engine/round';
import type { RoundSession } from '../../engine/round-session';
import type { SlipToShow } from '../../felt/table';
import type { RoundUi } from '../../game-api/round-ui';
import { MarkList } from '../scorecard/marks';
import { ShowAgain } from './show-again';
import { useSlipShowing } from './slip-showing';
import { useTableBeside } from './table-beside';
import { TableCard } from './table-card';
import './miss-card.css';

/** Each mark that is tried costs a replay of the round. */
const MOST_MARKS_TRIED = 5;

interface MissCardProps {
  readonly roundUi: RoundUi;
  /** It must be the session that is on the table. */
  readonly session: RoundSession;
  readonly title: string;
  readonly action: { readonly label: string; readonly run: () => void };
  /** Shown between the title and the marks. */
  readonly children?: ComponentChildren;
}

/** Each mark with the table as it was then, because a trainee may have gone on since. */
function slipsOf({ game, round, state }: RoundSession): SlipToShow<RoundState>[] {
  return state.marks.slice(0, MOST_MARKS_TRIED).map((mark) => ({
    mark,
    state:
      mark.action + 1 >= round.actions.length
        ? state
        : replay(game, { ...round, actions: round.actions.slice(0, mark.action + 1) }),
  }));
}

/** The card that ends a missed item of a lesson or a drill. The table shows the slip beside it. */
export function MissCard({ roundUi, session, title, action, children }: MissCardProps): VNode {
  const slips = useMemo(() => slipsOf(session), [session, session.state]);
  const { boxes, playAgain } = useSlipShowing(session, slips);
  const card = useRef<HTMLDialogElement>(null);
  useTableBeside(card, boxes);
  return (
    <TableCard
      name="slip"
      kind="miss-card"
      dialogRef={card}
      {...{ title, action }}
      others={boxes.length > 0 && <ShowAgain onClick={playAgain} />}
    >
      {children}
      <MarkList roundUi={roundUi} marks={session.state.marks} house={session.round.house} />
    </TableCard>
  );
}
