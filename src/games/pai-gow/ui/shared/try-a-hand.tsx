import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say, t } from '../../../../i18n';
import { Glossed } from '../../../../ui/glossed';
import { explainInputError } from '../../../../i18n/input-errors';
import { ActionButton } from '../../../../ui/controls';
import { TextField } from '../../../../ui/fields';
import { byRank, cardOf, formatCard, HAND_SIZE, JOKER, RANKS, type Card } from '../../rules/cards';
import { explain, nameRule } from '../../rules/explain';
import { setHand, type HouseWay } from '../../rules/house-way';
import { isFoul, type Wheel } from '../../rules/ranking';
import { readTyped, toggleCard } from '../../rules/typed-cards';
import { Cards } from './cards';
import { SettingFigure } from './setting-figure';
import './try-a-hand.css';
import '../../words/en/checker';

const PICKER = [...[3, 2, 1, 0].flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit))), JOKER];

/** A teacher goes to the table and back for each hand, and must not have to hide the answer every time. */
let keepHidden = false;

function read(text: string): { cards: readonly Card[]; fault?: string } {
  const { cards, fault, unfinished } = readTyped(text);
  // A half-typed card is not an error, unless the hand is already full.
  if (fault && !(unfinished && cards.length < HAND_SIZE)) return { cards, fault: explainInputError(fault) };
  return cards.length > HAND_SIZE ? { cards, fault: t('refusal.handSize', { found: cards.length }) } : { cards };
}

interface TryAHandProps {
  readonly way: HouseWay;
  readonly wheel: Wheel;
  /** Puts the hand on the table. It is given the hand as a link writes it. */
  readonly onTable?: ((hand: string) => void) | undefined;
}

/** Lets someone pick or type seven cards, and shows how a house way sets them. */
export function TryAHand({ way, wheel, onTable }: TryAHandProps): VNode {
  const [text, setText] = useState('');
  const [hidden, setHidden] = useState(keepHidden && onTable !== undefined);
  const { cards, fault } = read(text);
  const setting = cards.length === HAND_SIZE && !fault ? setHand(cards, way, wheel) : null;
  return (
    <div class="try-a-hand">
      <div class="typed">
        <TextField name="hand" label={t('paiGow.screens.try.type')} value={text} error={fault} onChange={setText} />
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
            onClick={() => setText((typed) => toggleCard(typed, card))}
          >
            <Cards cards={[card]} />
          </button>
        ))}
      </div>
      {onTable && (
        <div class="buttons">
          <ActionButton
            id="on-table"
            look="primary"
            disabled={!setting}
            onClick={() => onTable(byRank(cards).map(formatCard).join('-'))}
          >
            {t('paiGow.onTable.put')}
          </ActionButton>
          <ActionButton id="hide-answer" onClick={() => setHidden((keepHidden = !hidden))}>
            {t(hidden ? 'paiGow.onTable.show' : 'paiGow.onTable.hide')}
          </ActionButton>
        </div>
      )}
      <div role="status" data-tried>
        {setting
          ? !hidden && (
              <SettingFigure
                kind={isFoul(setting.high, setting.low, wheel) ? 'did' : 'due'}
                caption={say(nameRule(setting, way))}
                setting={setting}
                wheel={wheel}
              >
                <Glossed text={say(explain(cards, way, wheel))} />
              </SettingFigure>
            )
          : !fault && <p class="quiet">{t('paiGow.screens.try.more', { count: HAND_SIZE - cards.length })}</p>}
      </div>
    </div>
  );
}
