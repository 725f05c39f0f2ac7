import type { VNode } from 'preact';
import type { Move, Slip } from '../../engine/game';
import type { Box, Handle } from '../../felt/table';
import type { RoundUi } from '../../game-api/round-ui';
import { t } from '../../i18n';
import { Glossed, Paragraph } from '../../ui/glossed';
import { IconButton } from '../../ui/icon';
import { SeverityBadge } from '../../ui/severity-badge';
import { markText, MarkWords } from '../mark-words';
import { SPEECH, usePositionedClear } from './popup-position';
import { nextStepAfterSlip, showsAnswer } from './slips';
import './slip-card.css';

/** A wider card is less tall, so it can fit above the dealer's cards. A narrow one fits beside a hand at its seat. */
const OTHER_WIDTHS = ['560px', '760px', '340px'];

interface SlipCardProps {
  readonly roundUi: RoundUi;
  readonly slips: readonly Slip[];
  readonly handles: readonly Handle[];
  /** The objects that these moves use must stay in view. */
  readonly retries: readonly Move[];
  readonly keepClear: readonly Box[];
  /** The rule to try again by, for a trainee who may have hints. */
  readonly rule?: string | undefined;
  readonly onClose: () => void;
}

export function SlipCard({ roundUi, slips, handles, retries, keepClear, rule, onClose }: SlipCardProps): VNode {
  const ref = usePositionedClear<HTMLDivElement>(
    handles,
    (id) => retries.some((move) => roundUi.table.needsInView(move, id)),
    [slips],
    [SPEECH, ...keepClear],
    OTHER_WIDTHS,
  );
  // One action can reveal several slips. The one that stops the round is explained in full.
  const main = slips.findLast((slip) => slip.then !== 'stands') ?? slips.at(-1);
  return (
    <div ref={ref} class="slip-card" role="alert">
      {slips
        .toSorted((a, b) => Number(b === main) - Number(a === main))
        .map((slip, index) => (
          <article key={index} class={slip.mark.severity} data-slip={slip.mark.id}>
            <header>
              <SeverityBadge severity={slip.mark.severity} />
              <h2>{markText(roundUi.procedure.words, slip.mark, 'title')}</h2>
            </header>
            {slip === main ? (
              <>
                <MarkWords roundUi={roundUi} mark={slip.mark} showDue={showsAnswer(slip)} rule={rule} />
                <p class="then">
                  <Glossed text={nextStepAfterSlip(roundUi.procedure.words, slip)} />
                </p>
              </>
            ) : (
              <Paragraph
                text={markText(
                  roundUi.procedure.words,
                  slip.mark,
                  showsAnswer(slip) ? 'due' : 'did',
                  showsAnswer(slip),
                )}
              />
            )}
          </article>
        ))}
      <IconButton icon="close" label={t('close')} onClick={onClose} />
    </div>
  );
}
