import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../../engine/refusal';
import { TextField } from '../../../screens/forms/fields';
import { explainRefusal, say, t } from '../../../text';
import { cardOf, formatCard, HAND_SIZE, JOKER, parseCards, RANKS, type Card } from '../rules/cards';
import { explain, nameRule } from '../rules/explain';
import { setHand, type HouseWay } from '../rules/house-way';
import { isFoul, type Wheel } from '../rules/ranking';
import { Cards } from './cards';
import { SettingFigure } from './setting-figure';
import './try-a-hand.css';

const PICKER = [...[3, 2, 1, 0].flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit))), JOKER];

function read(text: string): { cards: Card[]; fault?: string } {
  try {
    const cards = parseCards(text);
    return cards.length > HAND_SIZE ? { cards, fault: t('refusal.handSize', { found: cards.length }) } : { cards };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The last word may be a card that is still being typed.
    const finished = text.replace(/(^|[\s,])(10?|[2-9tqka]|j(o(ke?)?)?)$/i, '$1');
    return finished === text ? { cards: [], fault: explainRefusal(error) } : read(finished);
  }
}

/** Seven cards, picked or typed, and how a way sets them. */
export function TryAHand({ way, wheel }: { way: HouseWay; wheel: Wheel }): VNode {
  const [text, setText] = useState('');
  const { cards, fault } = read(text);
  const setting = cards.length === HAND_SIZE ? setHand(cards, way, wheel) : null;
  const toggle = (card: Card): void =>
    setText(
      (cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card]).map(formatCard).join(' '),
    );
  return (
    <div class="try-a-hand">
      <div class="typed">
        <TextField name="hand" label={t('paiGow.screens.try.type')} value={text} fault={fault} onChange={setText} />
        <button type="button" class="button" onClick={() => setText('')}>
          {t('paiGow.screens.try.clear')}
        </button>
      </div>
      <div class="picker">
        {PICKER.map((card) => (
          <button
            key={card}
            type="button"
            data-card={formatCard(card)}
            aria-pressed={cards.includes(card)}
            disabled={cards.length >= HAND_SIZE && !cards.includes(card)}
            onClick={() => toggle(card)}
          >
            <Cards cards={[card]} />
          </button>
        ))}
      </div>
      <div role="status" data-tried>
        {setting ? (
          <SettingFigure
            kind={isFoul(setting.high, setting.low, wheel) ? 'did' : 'due'}
            caption={say(nameRule(setting, way))}
            setting={setting}
            wheel={wheel}
          >
            {say(explain(cards, way, wheel))}
          </SettingFigure>
        ) : (
          !fault && <p class="quiet">{t('paiGow.screens.try.more', { count: HAND_SIZE - cards.length })}</p>
        )}
      </div>
    </div>
  );
}
