import * as v from 'valibot';
import { unreadFacts } from '../../../../engine/chip-rack';
import type { Facts } from '../../../../engine/phrase';
import {
  CALL_MARKS,
  defineMove,
  definePhase,
  judgeOf,
  markNeedlessCall,
  placeSchema,
  speak,
  type DutyOf,
} from '../phase';
import { dealBegun } from '../progress';
import { LISTED_IDS, tableOf, type ListedId } from '../side-bet-settings';
import { putSideWager, sideStake, sideWager } from '../side-bets';
import type { PaiGowState } from '../state';

// The dealer refuses a side bet that is outside its own limits.

const marks = {
  'side-limits': { severity: 'major', then: 'stopped', step: 'bets', criterion: 'side-limits', skill: 'side-limits' },
} as const;

const duties = {
  'side-limits': { step: 'bets', words: 'sideLimits', skill: 'side-limits' },
} as const;

const { slip, duty } = judgeOf({ ...marks, ...CALL_MARKS }, duties);

interface StrayBet extends Facts {
  readonly place: number;
  readonly wager: ListedId;
  readonly stake: number;
}

function strayBet(state: PaiGowState): StrayBet | null {
  if (!state.house.sideBets || dealBegun(state)) return null;
  for (const planned of state.plan.players) {
    for (const wager of LISTED_IDS) {
      const { place } = planned;
      const { name = '', limits } = tableOf(state.house, wager) ?? {};
      const bet = sideWager(state.places[place]?.player, wager)?.bet;
      const stake = sideStake(planned, wager);
      if (limits && bet && bet !== stake) return { place, wager, name, bet, stake, ...limits };
    }
  }
  return null;
}

export function hasStraySideBet(state: PaiGowState): boolean {
  return strayBet(state) !== null;
}

/** False when the floor stops the deal for a side bet outside its limits. */
export function checkSideLimits(state: PaiGowState): boolean {
  const stray = strayBet(state);
  if (stray) slip(state, 'side-limits', { ...stray, ...unreadFacts(state) });
  return !stray;
}

function refuse(state: PaiGowState, place: number, id: ListedId): void {
  const player = state.places[place]?.player;
  const wager = sideWager(player, id);
  if (!player || !wager?.bet || wager.result) return;
  const stray = strayBet(state);
  if (stray?.place !== place || stray.wager !== id) return markNeedlessCall(state, { case: 'refuse', place });
  speak(state, 'dealer', 'refuseSide', stray);
  speak(state, place, 'sorry');
  putSideWager(player, id, { ...wager, bet: stray.stake });
}

const moves = {
  /** Refuse a side bet as it lies, so that the player corrects it. */
  'refuse-side': defineMove({ place: placeSchema, bet: v.picklist(LISTED_IDS) }, (state, { place, bet }) =>
    refuse(state, place, bet),
  ),
};

function due(state: PaiGowState): DutyOf<typeof moves> | null {
  const stray = strayBet(state);
  return (
    stray &&
    duty('side-limits', [{ type: 'refuse-side', place: stray.place, bet: stray.wager }], {
      ...stray,
      ...(state.chips && { case: 'real' }),
    })
  );
}

export const sideLimitsPhase = definePhase({ moves, marks, duties, due, steps: {} });
