import { chipSetOf } from '../../../engine/chips';
import { CHIPS, type Cents } from '../../../engine/money';
import { hasChipsOut, NO_WORK, readWorking, type Working } from '../../../felt/chips/working';
import { LISTED_IDS } from '../procedure/side-bet-settings';
import { placeBeingSet, type PaiGowState } from '../procedure/state';
import { DECK, type Card } from '../rules/cards';

const PLACARDS = ['pays', 'history', ...LISTED_IDS] as const;
export type Placard = (typeof PLACARDS)[number];

/** What the trainee has laid out but not confirmed. Nothing here is judged. */
export interface Draft {
  /** The deal that it belongs to. */
  readonly of: string;
  readonly low: readonly Card[];
  readonly sorted: boolean;
  /** The cards being set, as the finger has rearranged them. */
  readonly order: readonly Card[];
  /** What was taken from the rack, in order: a chip each, or a chip multiplied. */
  readonly chips: readonly Cents[];
  /** With real chips, these take the place of `chips`. */
  readonly working: Working;
  /** The placard that is being read. */
  readonly reading: Placard | null;
}

export const LOW_SIZE = 2;
export const TIMES = 5;

/** Every sum that one chip can be multiplied into, with the chip and the number of times. */
const MULTIPLES = [0, 1, 2, 3, 4].flatMap((times) =>
  CHIPS.map((chip) => ({ chip, times, sum: chip * TIMES ** times })),
);

function among(saved: unknown, allowed: readonly number[]): number[] {
  return Array.isArray(saved) ? saved.flatMap((item: unknown) => allowed.find((value) => value === item) ?? []) : [];
}

export function readDraft(saved: unknown, state: PaiGowState): Draft {
  const of = `${state.seed}/${state.deal}`;
  const draft: Partial<Record<keyof Draft, unknown>> = typeof saved === 'object' && saved !== null ? saved : {};
  if (draft.of !== of) return { of, low: [], sorted: false, order: [], chips: [], working: NO_WORK, reading: null };
  const cards = state.places[placeBeingSet(state) ?? -1]?.hand?.cards ?? [];
  return {
    of,
    low: [...new Set(among(draft.low, cards))].slice(0, LOW_SIZE),
    sorted: draft.sorted === true,
    order: [...new Set(among(draft.order, DECK))],
    chips: among(
      draft.chips,
      MULTIPLES.map(({ sum }) => sum),
    ),
    working: state.chips ? readWorking(draft.working, chipSetOf(state.house)) : NO_WORK,
    reading: PLACARDS.find((placard) => placard === draft.reading) ?? null,
  };
}

/** Multiplies what was last taken from the rack, unless the result is more than any table pays. */
export function multiplyLast(draft: Draft): Draft {
  const sum = (draft.chips.at(-1) ?? 0) * TIMES;
  return MULTIPLES.some((multiple) => multiple.sum === sum)
    ? { ...draft, chips: [...draft.chips.slice(0, -1), sum] }
    : draft;
}

/** The taps that count out a sum: chips in the rack, largest first, and `times` wherever it saves taps. */
export function tapsFor(sum: Cents): (Cents | 'times')[] {
  const taps: (Cents | 'times')[] = [];
  const multiples = MULTIPLES.filter(({ chip, times }) => times === 0 || chip === CHIPS.at(-1)).toReversed();
  let left = sum;
  for (const multiple of multiples) {
    for (; left >= multiple.sum; left -= multiple.sum)
      taps.push(multiple.chip, ...Array<'times'>(multiple.times).fill('times'));
  }
  return taps;
}

/** Moves a card down to Low or back up. A third card sends back the one that went down first. */
export function toggleLow(draft: Draft, card: Card): Draft {
  const low = draft.low.includes(card) ? draft.low.filter((each) => each !== card) : [...draft.low, card];
  return { ...draft, low: low.slice(-LOW_SIZE) };
}

/** Whether the trainee has begun to count out chips, of either kind. */
export function isCounting({ chips, working }: Draft): boolean {
  return chips.length > 0 || hasChipsOut(working);
}

export function sumOf(draft: Draft): Cents {
  return draft.chips.reduce((sum, chip) => sum + chip, 0);
}
