import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../i18n';
import { ActionButton } from '../../../../ui/controls';
import { byRank, formatCard, type Card } from '../../rules/cards';
import { withExample } from '../../rules/edit-way';
import { isFoul, type Wheel } from '../../rules/ranking';
import { MAX_EXAMPLES } from '../../rules/way-rules';
import { CardInput, readCards } from '../shared/card-input';
import type { WayProps } from './way-props';

const LOW_SIZE = 2;

function written(cards: readonly Card[]): string {
  return byRank(cards).map(formatCard).join(' ');
}

function faultOf(low: readonly Card[], cards: readonly Card[], wheel: Wheel): string | undefined {
  if (low.length > LOW_SIZE || low.some((card) => !cards.includes(card))) return t('paiGow.editor.examples.notTwo');
  const high = cards.filter((card) => !low.includes(card));
  return low.length === LOW_SIZE && isFoul(high, low, wheel) ? t('paiGow.editor.examples.foul') : undefined;
}

/** Asks which two of seven cards the house's sheet puts in Low, and keeps that as a worked example. */
export function ExampleLow({
  list,
  wheel,
  change,
  cards,
  onKept,
}: WayProps & { cards: readonly Card[]; onKept: (low: string) => void }): VNode {
  const [text, setText] = useState('');
  const box = useRef<HTMLDivElement>(null);
  // It appears under a tall picker, often below the edge of the screen.
  useEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), []);
  const typed = readCards(text, LOW_SIZE);
  const fault = typed.fault ?? faultOf(typed.cards, cards, wheel);
  const example = { cards: written(cards), low: written(typed.cards) };
  if (withExample(list, example) === list)
    return <p class="caution">{t('paiGow.editor.limit.examples', { most: MAX_EXAMPLES })}</p>;
  const keep = (): void => {
    change((old) => withExample(old, example));
    onKept(example.low);
  };
  return (
    <div class="try-a-hand" ref={box}>
      <CardInput
        name="example-low"
        label={t('paiGow.editor.examples.low')}
        text={text}
        fault={fault}
        change={setText}
        size={LOW_SIZE}
        from={byRank(cards)}
      />
      <div class="buttons">
        <ActionButton
          id="keep-example"
          look="primary"
          disabled={!!fault || typed.cards.length !== LOW_SIZE}
          onClick={keep}
        >
          {t('paiGow.editor.examples.keep')}
        </ActionButton>
      </div>
    </div>
  );
}
