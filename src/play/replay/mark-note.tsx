import type { VNode } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import type { Move, RoundState } from '../../engine/game';
import type { Mark } from '../../engine/mark';
import type { Round } from '../../engine/round';
import type { RoundSession } from '../../engine/round-session';
import { takeOverPointFor, type TakeOverPoint } from '../../engine/take-over';
import type { Handle, SlipToShow } from '../../felt/table';
import type { RoundUi } from '../../game-api/round-ui';
import { t, tDynamic } from '../../i18n';
import { IconButton } from '../../ui/icon';
import { InExam, SeverityBadge } from '../../ui/severity-badge';
import { markText, MarkWords } from '../mark-words';
import { usePositionedClear } from '../table/popup-position';
import { ShowAgain } from '../table/show-again';
import { useSlipShowing } from '../table/slip-showing';
import { useTableBeside } from '../table/table-beside';
import '../../ui/words/en/ui';

/** No action earns this many marks, but a stored round can claim any number. */
const PAGE_SIZE = 10;
const WHOLE_TABLE = [] as const;

/** `point` is where in the round the trainee starts dealing again. */
export type OnTakeOver = (mark: Mark, point: TakeOverPoint) => void;

interface MarkNoteProps {
  readonly roundUi: RoundUi;
  /** The round as far as it has been shown. */
  readonly session: RoundSession;
  readonly round: Round;
  readonly marks: readonly Mark[];
  readonly handles: readonly Handle[];
  /** The objects that these moves use must stay in view. */
  readonly moves: readonly Move[];
  readonly onTakeOver: OnTakeOver | undefined;
  readonly toldTo: string | undefined;
  readonly onClose: () => void;
}

interface TakeOverProps extends Pick<MarkNoteProps, 'roundUi' | 'round'> {
  readonly mark: Mark;
  readonly onTakeOver: OnTakeOver;
}

/** It names the step, because a Practice round has no coach to say where the trainee starts. */
function TakeOver({ roundUi, round, mark, onTakeOver }: TakeOverProps): VNode {
  const point = useMemo(
    () => takeOverPointFor(roundUi.procedure.game, roundUi.procedure.takeOverPoints, round, mark),
    [roundUi, round, mark],
  );
  const { step } = point;
  return (
    <div class="take-over">
      <button type="button" class="button primary" data-take-over={step} onClick={() => onTakeOver(mark, point)}>
        {t('replay.takeOver')}
      </button>
      <p>{t('replay.takeOverAt', { step: tDynamic(`${roundUi.procedure.words}.step.${step}`) })}</p>
    </div>
  );
}

/** The slips come from today's judging of the action, because a stored mark's facts can say anything. */
function slipsIn(state: RoundState): SlipToShow<RoundState>[] {
  return state.slips.toReversed().map(({ mark }) => ({ mark, state }));
}

/** The marks that the action just shown earned. */
export function MarkNote(props: MarkNoteProps): VNode {
  const { roundUi, session, round, marks, handles, moves, onTakeOver, toldTo, onClose } = props;
  const { boxes, playAgain } = useSlipShowing(
    session,
    useMemo(() => slipsIn(session.state), [session.state]),
  );
  const [shown, setShown] = useState(PAGE_SIZE);
  const ref = usePositionedClear<HTMLDivElement>(
    handles,
    (id) => moves.some((move) => roundUi.table.needsInView(move, id)),
    [handles, marks[0], shown],
  );
  const inExam = useContext(InExam);
  const onTable = boxes.length > 0;
  useTableBeside(ref, onTable ? (toldTo === undefined ? boxes : WHOLE_TABLE) : null);
  return (
    <div ref={ref} class={`slip-card mark-note${onTable ? ' at-edge' : ''}`} role="status">
      {marks.slice(0, shown).map((mark, index) => (
        <article key={index} class={mark.severity} data-slip={mark.id}>
          <header>
            <SeverityBadge severity={mark.severity} />
            <h2>{markText(roundUi.procedure.words, mark, 'title')}</h2>
          </header>
          {toldTo !== undefined && <p class="quiet">{toldTo}</p>}
          <MarkWords roundUi={roundUi} mark={mark} showDue />
          {index === 0 && onTable && <ShowAgain onClick={playAgain} />}
          {inExam && <p class="quiet">{t('replay.mended')}</p>}
          {onTakeOver && <TakeOver {...{ roundUi, round, mark, onTakeOver }} />}
        </article>
      ))}
      {shown < marks.length && (
        <button type="button" class="button" data-more-marks onClick={() => setShown(shown + PAGE_SIZE)}>
          {t('list.showMore')}
        </button>
      )}
      <IconButton icon="close" label={t('close')} onClick={onClose} />
    </div>
  );
}
