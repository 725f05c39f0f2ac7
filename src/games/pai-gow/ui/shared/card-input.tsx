import type { VNode } from 'preact';
import type { Change } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { explainInputError } from '../../../../i18n/input-errors';
import { TextField } from '../../../../ui/fields';
import { cardOf, formatCard, HAND_SIZE, JOKER, RANKS, type Card } from '../../rules/cards';
import { readTyped, toggleCard } from '../../rules/typed-cards';
import { Cards } from './cards';
import './try-a-hand.css';

const WHOLE_DECK = [...[3, 2, 1, 0].flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit))), JOKER];

export function readCards(text: string, size = HAND_SIZE): { cards: readonly Card[]; fault?: string } {
  const { cards, fault, unfinished } = readTyped(text);
  // A half-typed card is not an error, unless the hand is already full.
  if (fault && !(unfinished && cards.length < size)) return { cards, fault: explainInputError(fault) };
  return cards.length > HAND_SIZE ? { cards, fault: t('refusal.handSize', { found: cards.length }) } : { cards };
}

interface CardInputProps {
  readonly name: string;
  readonly label: string;
  readonly text: string;
  readonly fault: string | undefined;
  readonly change: Change<string>;
  /** How many cards are wanted, and the cards to pick them from. */
  readonly size?: number;
  readonly from?: readonly Card[];
}

/** Some cards, typed or picked. */
export function CardInput({
  name,
  label,
  text,
  fault,
  change,
  size = HAND_SIZE,
  from = WHOLE_DECK,
}: CardInputProps): VNode {
  const { cards } = readTyped(text);
  return (
    <>
      <div class="typed">
        <TextField name={name} label={label} value={text} error={fault} onChange={(typed) => change(() => typed)} />
        <button type="button" class="button" onClick={() => change(() => '')}>
          {t('paiGow.screens.try.clear')}
        </button>
      </div>
      <div class="picker" data-picker={name}>
        {from.map((card) => (
          <button
            key={card}
            type="button"
            data-card={formatCard(card)}
            aria-pressed={cards.includes(card)}
            disabled={cards.length >= size && !cards.includes(card)}
            onClick={() => change((typed) => toggleCard(typed, card))}
          >
            <Cards cards={[card]} />
          </button>
        ))}
      </div>
    </>
  );
}
