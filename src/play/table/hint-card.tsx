import type { VNode } from 'preact';
import type { Hint } from '../../engine/hint';
import type { RoundSession } from '../../engine/round-session';
import type { Handle } from '../../felt/table';
import type { RoundUi } from '../../game-api/round-ui';
import { t } from '../../i18n';
import { Glossed } from '../../ui/glossed';
import { IconButton } from '../../ui/icon';
import { hintText } from './hint-steps';
import { fitClearOf, SPEECH, usePositioned } from './popup-position';
import './hint-card.css';

interface HintCardProps {
  readonly roundUi: RoundUi;
  readonly session: RoundSession;
  readonly hints: readonly Hint[];
  readonly handles: readonly Handle[];
  readonly onClose: () => void;
}

/** Widest first. A narrower card is taller, and is used only where the wider one would hide something. */
const WIDTHS = ['760px', '560px', '420px', '300px'];

/** The hints taken so far, placed clear of what they speak of. */
export function HintCard({ roundUi: { table }, session, hints, handles, onClose }: HintCardProps): VNode {
  const { id: duty, move, targets } = table.instruct(session.state, session.draft);
  const keepClear = handles
    .filter(
      ({ id }) =>
        targets.includes(id) || table.hintsSpeakOf?.(duty, id) === true || (move && table.needsInView(move, id)),
    )
    .map(({ box }) => box);
  // With no other object to avoid, it goes as high as it can, because the dealer works at the bottom.
  const ref = usePositioned<HTMLElement>(
    (_, stage, card) => fitClearOf(card, WIDTHS, keepClear, [SPEECH], stage),
    [handles, hints.map(hintText).join()],
  );
  return (
    <section ref={ref} class="hint-card" aria-label={t('play.hint')} data-hints>
      <ol aria-live="polite">
        {hints.map((hint) => (
          <li key={hint.kind} data-hint-step={hint.kind}>
            <b>{t(`help.kind.${hint.kind}`)}</b>{' '}
            <span>
              <Glossed text={hintText(hint)} />
            </span>
          </li>
        ))}
      </ol>
      <IconButton icon="close" label={t('close')} onClick={onClose} />
    </section>
  );
}
