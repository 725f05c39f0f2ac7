import type { VNode } from 'preact';
import { CHIPS, chipsFor, formatMoney } from '../../../../engine/money';
import { t } from '../../../../i18n';
import { DEALER, type PaiGowState } from '../../procedure/state';
import { arrange } from '../../rules/ranking';
import { multiplyLast, readDraft, sumOf, TIMES, type Draft } from '../../table/draft';
import { word } from '../../table/view';
import { Cards } from '../shared/cards';
import { ChipStack } from './chip-stack';
import type { ViewProps } from './task';

function OpenHand({ state, place, name }: { state: PaiGowState; place: number; name: string }): VNode {
  const { high = [], low = [] } = state.places[place]?.hand?.setting ?? {};
  return (
    <div class="thumb-open" role="group" aria-label={name} data-hand={place}>
      <Cards cards={arrange(high, state.house.wheel)} />
      <Cards cards={arrange(low, state.house.wheel)} />
    </div>
  );
}

/** What is printed on the felt, which says which game this is. */
function termsOf({ house: { variant, commission } }: PaiGowState): string {
  const { percent } = commission;
  return word('print.terms', { case: variant === 'standard' && percent === 0 ? 'free' : variant, percent });
}

interface TrayProps {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

function Tray({ draft, onChange }: TrayProps): VNode {
  const sum = sumOf(draft);
  const changes = {
    times: multiplyLast(draft),
    undo: { ...draft, chips: draft.chips.slice(0, -1) },
    clear: { ...draft, chips: [] },
  };
  return (
    <>
      <div class="thumb-tray">
        <output aria-label={word('thing.sum', { sum })} data-sum={sum}>
          {sum > 0 && <ChipStack chips={draft.chips.flatMap(chipsFor)} radius={13} />}
          {formatMoney(sum)}
        </output>
        {(['times', 'undo', 'clear'] as const).map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            data-thumb={name}
            disabled={sum === 0}
            onClick={() => onChange(changes[name])}
          >
            {word(`button.${name}`, { times: TIMES })}
          </button>
        ))}
      </div>
      <div class="thumb-rack">
        {CHIPS.map((chip) => (
          <button
            key={chip}
            type="button"
            data-thumb={`chip-${chip}`}
            aria-label={word('thing.chip', { chip })}
            onClick={() => onChange({ ...draft, chips: [...draft.chips, chip] })}
          >
            <ChipStack chips={[chip]} radius={25} />
          </button>
        ))}
      </div>
    </>
  );
}

/** Every item offers the same three answers and the whole rack, so nothing tells a winner from a loser. */
export function SettleView({ state, draft: saved, onDraft, send, play, place }: ViewProps & { place: number }): VNode {
  const draft = readDraft(saved, state);
  const sum = sumOf(draft);
  const { bet = 0, paid = 0, result = null } = state.places[place]?.player ?? {};
  // A winner who was paid in full still owes the commission.
  const use = result === 'paid' && !state.complete ? 'commission' : 'pay';
  const settle = (type: 'take' | 'tie'): void => {
    play(type === 'take' ? 'chips' : 'knock');
    send({ type, place });
  };
  const handOver = (): void => {
    play('chips');
    send({ type: use, place, sum });
    onDraft({ ...draft, chips: [] });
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
            {bet > 0 && <b data-bet={bet}>{t('paiGow.thumb.bet', { bet })}</b>}
            {paid > 0 && <b class="paid">{t('paiGow.thumb.paid', { paid })}</b>}
          </span>
        </p>
        <OpenHand state={state} place={place} name={player} />
        <OpenHand state={state} place={DEALER} name={dealer} />
        <p class="thumb-owner">{dealer}</p>
      </div>
      <Tray draft={draft} onChange={count} />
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
        <button type="button" class="button primary" data-thumb={use} disabled={sum === 0} onClick={handOver}>
          {word(`button.${use}`)}
        </button>
      </div>
    </>
  );
}
