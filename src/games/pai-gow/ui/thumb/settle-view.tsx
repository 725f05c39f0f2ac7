import type { VNode } from 'preact';
import { NO_WORK } from '../../../../felt/chips/working';
import { t } from '../../../../i18n';
import { DEALER, type PaiGowState } from '../../procedure/state';
import type { Card } from '../../rules/cards';
import { arrange } from '../../rules/ranking';
import { isCounting, readDraft, sumOf, type Draft } from '../../table/draft';
import { word } from '../../table/view';
import { Cards } from '../shared/cards';
import { chipMove } from './chip-move';
import { ChipTray } from './chip-tray';
import { LabelTray } from './label-tray';
import type { ViewProps } from './task';

function OpenHand({ state, place, name }: { state: PaiGowState; place: number; name: string }): VNode {
  const { cards = [], setting } = state.places[place]?.hand ?? {};
  const { high = [], low = [] } = setting ?? {};
  // With real chips, a player's hand is read as it lies.
  const laid = (part: readonly Card[]): readonly Card[] =>
    state.chips && place !== DEALER ? cards.filter((card) => part.includes(card)) : arrange(part, state.house.wheel);
  return (
    <div class="thumb-open" role="group" aria-label={name} data-hand={place}>
      <Cards cards={laid(high)} />
      <Cards cards={laid(low)} />
    </div>
  );
}

/** What is printed on the felt, which says which game this is. */
function termsOf({ house: { variant, commission } }: PaiGowState): string {
  const { percent } = commission;
  return word('print.terms', { case: variant === 'standard' && percent === 0 ? 'free' : variant, percent });
}

/** Every item offers the same three answers and the whole rack, so nothing tells a winner from a loser. */
export function SettleView({ state, draft: saved, onDraft, send, play, place }: ViewProps & { place: number }): VNode {
  const draft = readDraft(saved, state);
  const real = state.chips !== undefined;
  const { bet = 0, paid = 0, result = null } = state.places[place]?.player ?? {};
  // A winner who was paid in full still owes the commission.
  const use = result === 'paid' && !state.complete ? 'commission' : 'pay';
  const ready = real && use === 'commission' ? chipMove(use, place, draft.working).sum > 0 : isCounting(draft);
  const settle = (type: 'take' | 'tie'): void => {
    play(type === 'take' ? 'chips' : 'knock');
    send({ type, place });
  };
  const handOver = (): void => {
    play('chips');
    send(real ? chipMove(use, place, draft.working) : { type: use, place, sum: sumOf(draft) });
    onDraft({ ...draft, chips: [], working: NO_WORK });
  };
  const count = (next: Draft): void => {
    play('chip');
    onDraft(next);
  };
  const [player, dealer] = [t('paiGow.thumb.player'), t('paiGow.thumb.dealer')];
  return (
    <>
      <div class="thumb-shown">
        <p class="thumb-terms">{termsOf(state)}</p>
        <p class="thumb-owner">
          <span>{player}</span>
          <span aria-live="polite">
            {bet > 0 && !real && <b data-bet={bet}>{t('paiGow.thumb.bet', { bet })}</b>}
            {paid > 0 && !real && <b class="paid">{t('paiGow.thumb.paid', { paid })}</b>}
          </span>
        </p>
        <OpenHand state={state} place={place} name={player} />
        <OpenHand state={state} place={DEALER} name={dealer} />
        <p class="thumb-owner">{dealer}</p>
      </div>
      {real ? (
        <ChipTray
          {...{ state, place }}
          owes={use === 'commission'}
          working={draft.working}
          onChange={(working) => count({ ...draft, working })}
        />
      ) : (
        <LabelTray draft={draft} onChange={count} />
      )}
      <div class="thumb-row">
        {(['take', 'tie'] as const).map((type) => (
          <button
            key={type}
            type="button"
            class="button"
            data-thumb={type}
            disabled={result !== null}
            onClick={() => settle(type)}
          >
            {type === 'take' ? t('paiGow.thumb.take') : word('move.tie')}
          </button>
        ))}
        <button type="button" class="button primary" data-thumb={use} disabled={!ready} onClick={handOver}>
          {word(`button.${use}`)}
        </button>
      </div>
    </>
  );
}
