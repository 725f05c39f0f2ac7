import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import { Dice } from '../../../../ui/dice';
import { Icon } from '../../../../ui/icon';
import { dealsCardByCard, dealsStacks, numberCase } from '../../procedure/method';
import { bankerOf, DEALER, SEATS, SLOTS, type PaiGowState, type Stack } from '../../procedure/state';
import { readDraft } from '../../table/draft';
import { placeName, slotName, word } from '../../table/view';
import type { ViewProps } from './task';

/** The table ignores this field of the draft, and leaves it there for when the phone is turned back. */
function slotIn(draft: unknown): number | undefined {
  return SLOTS.find((slot) => typeof draft === 'object' && draft !== null && 'slot' in draft && draft.slot === slot);
}

function lieOf({ pushed, turned }: Stack): string {
  return pushed ? 'pushed' : turned ? 'turned' : 'square';
}

interface PlaceProps {
  readonly state: PaiGowState;
  readonly place: number;
  readonly onTap: () => void;
}

function Place({ state, place, onTap }: PlaceProps): VNode {
  const { player, hand } = state.places[place] ?? {};
  const empty = place !== DEALER && !player;
  const marker = place === bankerOf(state) && word(state.bank?.shared ? 'print.coBank' : 'print.bank');
  const name = word('thing.place', { case: empty ? 'empty' : 'taken', name: placeName(place) });
  return (
    <button
      type="button"
      class={`thumb-place${empty ? ' empty' : ''}`}
      data-thumb={`place-${place}`}
      aria-label={marker ? name + t('listSeparator') + marker : name}
      onClick={onTap}
    >
      {hand ? (
        <i class="thumb-back" />
      ) : player ? (
        <Icon name="learner" />
      ) : (
        t(empty ? 'paiGow.thumb.empty' : 'paiGow.thumb.you')
      )}
      {marker && <b>{marker}</b>}
    </button>
  );
}

/** As on the table, the dealer picks the stack and then the place. A machine has only one packet to give. */
export function CountView({ state, draft, onDraft, send, play }: ViewProps): VNode {
  const { number } = state.machine;
  const slot = slotIn(draft);
  const waiting = dealsStacks(state) && slot === undefined;
  const pick = (picked: number): void => {
    play('card');
    onDraft({ ...readDraft(draft, state), slot: picked });
  };
  const deliver = (place: number): void => {
    play('slide');
    if (dealsCardByCard(state)) send({ type: 'deal', slot: place });
    else send(slot === undefined ? { type: 'deliver-packet', place } : { type: 'deliver', slot, place });
  };
  return (
    <>
      <div class="thumb-shown">
        {number === null ? (
          <Dice faces={state.cup.dice.faces} />
        ) : (
          <p class="thumb-machine">
            {word('thing.machine', { case: numberCase(state) })}
            <b>{number}</b>
          </p>
        )}
      </div>
      <p class="thumb-prompt" aria-live="polite">
        {t(waiting ? 'paiGow.thumb.pickStack' : 'paiGow.thumb.pickPlace')}
      </p>
      {dealsStacks(state) && (
        <div class="thumb-stacks">
          {state.stacks.map((stack, index) => (
            <button
              key={index}
              type="button"
              class={lieOf(stack)}
              data-thumb={`stack-${index}`}
              aria-label={word('thing.stack', { case: lieOf(stack), name: slotName(index) })}
              aria-pressed={index === slot}
              onClick={() => pick(index)}
            >
              {!stack.delivered && <i class="thumb-back" />}
            </button>
          ))}
        </div>
      )}
      <fieldset class="thumb-places" disabled={waiting}>
        {[DEALER, ...SEATS].map((place) => (
          <Place key={place} state={state} place={place} onTap={() => deliver(place)} />
        ))}
      </fieldset>
    </>
  );
}
