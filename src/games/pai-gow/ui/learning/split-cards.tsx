import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Phrase } from '../../../../engine/phrase';
import type { FigureProps } from '../../../../game-api/learning-ui';
import { t } from '../../../../i18n';
import { quiz } from '../../course/card-tasks';
import type { House } from '../../procedure/house';
import { byRank, formatCard, type Card } from '../../rules/cards';
import { sameStrength, type Setting } from '../../rules/hand-setting';
import { setHand } from '../../rules/house-way';
import { arrange, CATEGORIES, categoryOf, highStrength, isFoul, type Category, type Wheel } from '../../rules/ranking';
import { Cards } from '../shared/cards';

interface SplitCardsProps {
  readonly cards: readonly Card[];
  /** The split is final, and the cards take no more taps. */
  readonly fixed?: boolean;
  /** The words on the button that confirms the split. */
  readonly confirm: string;
  readonly onSplit: (setting: Setting) => void;
}

/** Seven cards, of which the learner taps two into Low. */
export function SplitCards({ cards, fixed = false, confirm, onSplit }: SplitCardsProps): VNode {
  const [low, setLow] = useState<readonly Card[]>([]);
  const high = byRank(cards).filter((card) => !low.includes(card));
  const move = (card: Card): void => {
    // A third card takes the place of the one that has been in Low the longest.
    setLow(low.includes(card) ? low.filter((each) => each !== card) : [...low, card].slice(-2));
  };
  const button = (card: Card): VNode => (
    <button key={card} type="button" data-pick={formatCard(card)} disabled={fixed} onClick={() => move(card)}>
      <Cards cards={[card]} />
    </button>
  );
  return (
    <div class="split-cards">
      {!fixed && <p>{t('paiGow.quiz.set.how')}</p>}
      <div role="group" aria-label={t('paiGow.quiz.set.high')}>
        {/* A card that has gone to Low leaves its place empty, so that the next one does not move under the finger. */}
        {byRank(cards).map((card) => (high.includes(card) ? button(card) : !fixed && <i key={card} />))}
        <small aria-hidden="true">{t(`paiGow.quiz.set.${low.length === 2 ? 'high' : 'cards'}`)}</small>
      </div>
      <div role="group" aria-label={t('paiGow.quiz.set.low')}>
        {[0, 1].map((at) => (low[at] === undefined ? <i key={`empty-${at}`} class="empty" /> : button(low[at])))}
        <small aria-hidden="true">{t('paiGow.quiz.set.low')}</small>
      </div>
      {!fixed && (
        <button
          type="button"
          class="button primary"
          data-split
          disabled={low.length < 2}
          onClick={() => onSplit({ high, low: [...low] })}
        >
          {confirm}
        </button>
      )}
    </div>
  );
}

/** The first miss is told what to look for, and a later one is told the cards. */
function adviceOn(did: Setting, due: Setting, wheel: Wheel, first: boolean): Phrase {
  const [kind, yours] = [due, did].map(({ high }) => categoryOf(highStrength(high, wheel))) as [Category, Category];
  const codes = (cards: readonly Card[]): string[] => arrange(cards, wheel).map(formatCard);
  if (!first) return quiz('set.answer', { kind, low: codes(due.low), high: codes(due.high) });
  if (isFoul(did.high, did.low, wheel)) return quiz('set.foul');
  return CATEGORIES.indexOf(kind) > CATEGORIES.indexOf(yours) ? quiz('set.look', { kind, yours }) : quiz('set.again');
}

/** The learner sets seven cards the house way. */
export function SetAHand({
  figure: { cards },
  house: { way, wheel },
  onAnswer,
}: FigureProps<{ cards: readonly Card[] }, House>): VNode {
  const [misses, setMisses] = useState(0);
  const [right, setRight] = useState(false);
  const judge = (setting: Setting): void => {
    const due = setHand(cards, way, wheel);
    if (sameStrength(setting, due, wheel)) {
      setRight(true);
      return onAnswer?.({ outcome: 'right', says: [quiz('set.right')] });
    }
    setMisses(misses + 1);
    onAnswer?.({
      outcome: 'wrong',
      says: [adviceOn(setting, due, wheel, misses === 0)],
    });
  };
  return <SplitCards cards={cards} fixed={right} confirm={t('paiGow.table.button.set')} onSplit={judge} />;
}
