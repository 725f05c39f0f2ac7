import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import type { Hand } from '../../procedure/state';
import { byRank, formatCard, type Card } from '../../rules/cards';
import { LOW_SIZE, readDraft, toggleLow } from '../../table/draft';
import { word } from '../../table/view';
import { Cards } from '../shared/cards';
import type { ViewProps } from './task';

/** The seven cards are tapped below. The two hands that they make are shown above. */
export function SetView({ state, draft: saved, onDraft, send, play, hand }: ViewProps & { hand: Hand }): VNode {
  const draft = readDraft(saved, state);
  const low = hand.setting?.low ?? draft.low;
  const cards = draft.sorted ? byRank(hand.cards) : hand.cards;
  const ready = low.length === LOW_SIZE;
  const toggle = (card: Card): void => {
    play('card');
    onDraft(toggleLow(draft, card));
  };
  const confirm = (): void => {
    play('slide');
    send({ type: 'set', low });
  };
  return (
    <>
      <div class="thumb-shown">
        <div class="thumb-hand">
          <div class="thumb-box">{ready && <Cards cards={cards.filter((card) => !low.includes(card))} />}</div>
          <div class="thumb-box">{low.length > 0 && <Cards cards={low} />}</div>
          <small>{word('print.dealerHigh')}</small>
          <small>{word('print.dealerLow')}</small>
        </div>
      </div>
      <div class="thumb-cards">
        {cards.map((card) => (
          <button
            key={card}
            type="button"
            data-thumb={`card-${formatCard(card)}`}
            aria-pressed={low.includes(card)}
            onClick={() => toggle(card)}
          >
            <Cards cards={[card]} />
            {low.includes(card) && <small>{word('print.dealerLow')}</small>}
          </button>
        ))}
        <button
          type="button"
          class="button"
          data-thumb="sort"
          aria-pressed={draft.sorted}
          onClick={() => onDraft({ ...draft, sorted: !draft.sorted })}
        >
          {word('button.sort')}
        </button>
      </div>
      <div class="thumb-row">
        <button type="button" class="button primary" data-thumb="set" disabled={!ready} onClick={confirm}>
          {ready ? word('button.set') : t('paiGow.thumb.needTwo')}
        </button>
      </div>
    </>
  );
}
