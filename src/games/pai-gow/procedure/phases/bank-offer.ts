import { offersBank } from '../method';
import { defineMove, definePhase, judgeOf, placeSchema, noteDealing, ruleBookLine, speak, type DutyOf } from '../phase';
import { plannedAt } from '../players';
import { asksForBank } from '../progress';
import { SEATS, type PaiGowState } from '../state';
import { askForBank, finishBetting, waitsForOffer } from './betting';

// Where the house asks for it, the dealer offers the bank to each player in turn, until one takes it.

const marks = {
  'bank-offer': { severity: 'major', then: 'stopped', step: 'bank', criterion: 'bank-offer', skill: 'bank-request' },
} as const;

const duties = {
  'offer-bank': { step: 'bank', words: 'offerBank', criterion: 'bank-offer' },
} as const;

const { slip, duty } = judgeOf(marks, duties);

/** The offer starts at the dealer's right, and goes counter-clockwise. */
function nextToOffer(state: PaiGowState): number | undefined {
  if (!offersBank(state.house) || state.bank) return undefined;
  return SEATS.find((place) => plannedAt(state, place) && !state.dealing.bankOffered?.includes(place));
}

/** False when the floor stops the deal for a player who has not been offered the bank. */
export function checkBankOffered(state: PaiGowState): boolean {
  const due = nextToOffer(state);
  if (due !== undefined) slip(state, 'bank-offer', { case: 'missed', due });
  return due === undefined;
}

export function markBankForced(state: PaiGowState, place: number): void {
  slip(state, 'bank-offer', { case: 'forced', place });
}

function offerBank(state: PaiGowState, place: number): void {
  const planned = plannedAt(state, place);
  const due = nextToOffer(state);
  if (!planned || due === undefined || asksForBank(state, place)) return;
  const offered = state.dealing.bankOffered ?? [];
  const waiting = offered.find((seat) => asksForBank(state, seat));
  if (waiting !== undefined) return slip(state, 'bank-offer', { case: 'unanswered', place, due: waiting });
  if (place !== due) return slip(state, 'bank-offer', { case: 'order', place, due });
  finishBetting(state, planned, planned.offered);
  noteDealing(state, { bankOffered: [...offered, place] });
  speak(state, 'dealer', 'offerBank');
  if (waitsForOffer(state, planned)) askForBank(state, planned);
  else speak(state, place, 'passesBank');
}

const moves = {
  'offer-bank': defineMove({ place: placeSchema }, (state, { place }) => offerBank(state, place)),
};

function due(state: PaiGowState): DutyOf<typeof moves> | null {
  const place = nextToOffer(state);
  return place === undefined ? null : duty('offer-bank', [{ type: 'offer-bank', place }]);
}

export const bankOfferPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {},
  describe: (house) => (offersBank(house) ? [ruleBookLine('bank', 'offerBank')] : []),
});
