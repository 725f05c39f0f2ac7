import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { RoundState } from '../../engine/game';
import { replay } from '../../engine/round';
import type { RoundSession } from '../../engine/round-session';
import type { Box, SlipToShow } from '../../felt/table';
import type { RoundUi } from '../../game-api/round-ui';
import { MarkList } from '../scorecard/marks';
import { fitBeside } from './popup-position';
import { ShowAgain } from './show-again';
import { useSlipShowing } from './slip-showing';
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

/** Slides the table out from under the card, and shrinks it if it must, until the boxes are in view. */
function makeRoom(card: HTMLElement, table: HTMLElement, boxes: readonly Box[]): void {
  const stage = (table.parentElement ?? table).getBoundingClientRect();
  const { left, top } = card.getBoundingClientRect();
  const room =
    left > stage.left + stage.width / 3
      ? { width: left - stage.left, height: stage.height }
      : { width: stage.width, height: Math.min(stage.height, top - stage.top) };
  const { x, y, scale } = fitBeside(boxes, stage, room);
  table.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
}

/** The card that ends a missed item of a lesson or a drill. The table shows the slip beside it. */
export function MissCard({ roundUi, session, title, action, children }: MissCardProps): VNode {
  const slips = useMemo(() => slipsOf(session), [session, session.state]);
  const { boxes, playAgain } = useSlipShowing(session, slips);
  const card = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = card.current;
    const table = element?.closest('.play')?.querySelector<HTMLElement>('.table');
    if (!element || !table) return;
    const observer = new ResizeObserver(() => makeRoom(element, table, boxes));
    observer.observe(element);
    observer.observe(table);
    return () => {
      observer.disconnect();
      table.style.transform = '';
    };
  }, [boxes]);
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
