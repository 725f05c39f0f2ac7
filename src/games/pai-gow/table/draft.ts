import { CHIPS, type Cents } from '../../../engine/money';
import { DEALER, type PaiGowState } from '../procedure/state';
import type { Card } from '../rules/cards';

/** What the trainee has laid out but not confirmed. Nothing here is judged. */
export interface Draft {
  /** The deal that it belongs to. */
  readonly of: string;
  readonly low: readonly Card[];
  readonly sorted: boolean;
  /** Chips taken from the rack, in order. */
  readonly chips: readonly Cents[];
}

export const LOW_SIZE = 2;

function among(kept: unknown, allowed: readonly number[]): number[] {
  return Array.isArray(kept) ? kept.flatMap((item: unknown) => allowed.filter((value) => value === item)) : [];
}

export function readDraft(kept: unknown, state: PaiGowState): Draft {
  const of = `${state.seed}/${state.deal}`;
  const draft: Partial<Record<keyof Draft, unknown>> = typeof kept === 'object' && kept !== null ? kept : {};
  if (draft.of !== of) return { of, low: [], sorted: false, chips: [] };
  const hand = state.places[DEALER]?.hand;
  return {
    of,
    low: [...new Set(among(draft.low, hand?.open && !hand.setting ? hand.cards : []))].slice(0, LOW_SIZE),
    sorted: draft.sorted === true,
    chips: among(draft.chips, CHIPS),
  };
}

/** Moves a card down to Low or back up. A third card sends back the one that went down first. */
export function toggleLow(draft: Draft, card: Card): Draft {
  const low = draft.low.includes(card) ? draft.low.filter((each) => each !== card) : [...draft.low, card];
  return { ...draft, low: low.slice(-LOW_SIZE) };
}

export function sumOf(draft: Draft): Cents {
  return draft.chips.reduce((sum, chip) => sum + chip, 0);
}
