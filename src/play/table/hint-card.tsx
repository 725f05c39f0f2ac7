import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Hint } from '../../engine/hint';
import type { RoundSession } from '../../engine/round-session';
import { overlap, type Point } from '../../felt/geometry';
import type { Box, Handle } from '../../felt/table';
import type { RoundUi } from '../../game-api/round-ui';
import { t } from '../../i18n';
import { Glossed } from '../../ui/glossed';
import { IconButton } from '../../ui/icon';
import { hintText } from './hint-steps';
import { positionClearOf } from './popup-position';
import './hint-card.css';

interface HintCardProps {
  readonly roundUi: RoundUi;
  readonly session: RoundSession;
  readonly hints: readonly Hint[];
  readonly handles: readonly Handle[];
  readonly onClose: () => void;
}

/** Widest first. A narrower card is taller, and is used only where the wider one would hide something. */
const WIDTHS = [760, 560, 420, 300];

/** The corner in which calls and the floor are captioned. */
const SPEECH: Box = { x: 0, y: 0, width: 200, height: 44 };

/** Sets the card's width and returns its position: as high as it can go, because the dealer works at the bottom. */
function fit(card: HTMLElement, keepClear: readonly Box[], stage: Pick<Box, 'width' | 'height'>): Point {
  const tries = WIDTHS.map((width) => {
    card.style.width = `${width}px`;
    const size = { width: card.offsetWidth, height: card.offsetHeight };
    const at = positionClearOf(keepClear, [SPEECH], size, stage);
    return { width, at, hidden: keepClear.filter((box) => overlap(box, { ...at, ...size }) > 0).length };
  });
  const best = tries.reduce((a, b) => (b.hidden < a.hidden ? b : a));
  card.style.width = `${best.width}px`;
  return best.at;
}

/** The hints taken so far, placed clear of what they speak of. */
export function HintCard({ roundUi: { table }, session, hints, handles, onClose }: HintCardProps): VNode {
  const { id: duty, move, targets } = table.instruct(session.state, session.draft);
  const keepClear = handles
    .filter(
      ({ id }) =>
        targets.includes(id) || table.hintsSpeakOf?.(duty, id) === true || (move && table.needsInView(move, id)),
    )
    .map(({ box }) => box);
  const ref = useRef<HTMLElement>(null);
  // The handles change whenever the table changes size, so this follows a turn of the tablet too.
  useLayoutEffect(() => {
    const card = ref.current;
    const stage = card?.offsetParent;
    if (!card || !stage) return;
    const { x, y } = fit(card, keepClear, { width: stage.clientWidth, height: stage.clientHeight });
    card.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
  }, [handles, hints.map(hintText).join()]);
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
