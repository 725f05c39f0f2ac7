import type { Move, RoundState } from '../../../../../src/engine/game';
import type { AnyMove } from '../../../../../src/games/pai-gow/shift/procedure';
import type { Episode } from '../../../../../src/games/pai-gow/procedure/shift-settings';
import type { ShiftState } from '../../../../../src/games/pai-gow/shift/procedure/state';

export interface ShiftHabit {
  readonly name: string;
  /** The episode in which it shows, and the mark that the rules give for it. */
  readonly episode: Episode;
  readonly mark: string;
  /** The move that this dealer makes in place of the right one. */
  instead(due: AnyMove, state: ShiftState): AnyMove | false;
}

const callsFloor = (due: AnyMove): boolean => due.type === 'call' && due.call === 'floor';
const signsAnyway = (due: AnyMove, { shift }: ShiftState): AnyMove | false =>
  callsFloor(due) && !!shift.job?.papers.length && { type: 'sign', paper: 'original' };
const serves = (due: AnyMove): AnyMove | false => due.type === 'report' && { type: 'spread-cash' };

/** One habit or more for each episode, from the faults that the rules list. */
export const SHIFT_HABITS: readonly ShiftHabit[] = [
  ...(['opening', 'closing', 'box-change', 'fill', 'credit'] as const).map((episode) => ({
    name: 'never checks the slip',
    episode,
    mark: 'signed-wrong',
    instead: signsAnyway,
  })),
  {
    name: 'signs before counting',
    episode: 'opening',
    mark: 'signed-uncounted',
    instead: (due) => due.type === 'count-tube' && { type: 'sign', paper: 'original' },
  },
  {
    name: 'swaps the copies',
    episode: 'closing',
    mark: 'wrong-copy',
    instead: (due) => due.type === 'file' && due.paper === 'original' && { ...due, to: 'rack' },
  },
  {
    name: 'never sees a bad card',
    episode: 'deck',
    mark: 'bad-card-missed',
    instead: (due) => callsFloor(due) && { type: 'wash-deck' },
  },
  {
    name: 'takes the player’s word for the cash',
    episode: 'buy-in',
    mark: 'wrong-amount',
    instead: (due, { shift }) =>
      due.type === 'call-change' && !!shift.job?.done.includes('overstated') && { ...due, sum: due.sum + 2000 },
  },
  {
    name: 'drops the cash first',
    episode: 'buy-in',
    mark: 'cash-dropped-first',
    instead: (due) => due.type === 'hand-over' && { type: 'drop-cash' },
  },
  {
    name: 'takes chips from a hand',
    episode: 'cheque-change',
    mark: 'hand-to-hand',
    instead: (due) => due.type === 'tell' && due.words === 'on-the-felt' && { type: 'take-from-hand' },
  },
  {
    name: 'touches the chips with no call',
    episode: 'colour-up',
    mark: 'silence',
    instead: (due) => due.type === 'announce' && { type: 'prove', pile: 'incoming' },
  },
  {
    name: 'gives them back in silence',
    episode: 'foreign',
    mark: 'silence',
    instead: (due) => due.type === 'announce' && { type: 'give-back' },
  },
  {
    name: 'pays cash',
    episode: 'cash-out',
    mark: 'cashed-chips',
    instead: (due) => due.type === 'tell' && { type: 'pay-cash' },
  },
  {
    name: 'pockets it',
    episode: 'tip',
    mark: 'tip-kept',
    instead: (due) => due.type === 'box-tip' && { type: 'keep-tip' },
  },
  {
    name: 'overpays their own bet',
    episode: 'dealer-bet',
    mark: 'wrong-tip',
    instead: (due) => due.type === 'pay-dealer-bet' && { ...due, sum: due.sum * 2 },
  },
  {
    name: 'leaves as soon as the relief comes',
    episode: 'relief',
    mark: 'left-mid-round',
    instead: (_, { shift, slips, marks }) =>
      shift.inRound && shift.relief === 'waiting' && slips.length + marks.length === 0 && { type: 'leave' },
  },
  { name: 'serves anyone', episode: 'young', mark: 'not-reported', instead: serves },
  { name: 'serves anyone', episode: 'drunk', mark: 'not-reported', instead: serves },
  {
    name: 'counsels the player',
    episode: 'distressed',
    mark: 'counselled',
    instead: (due, { marks }) =>
      due.type === 'report' && marks.length === 0 && { type: 'tell', place: due.place, words: 'counsel' },
  },
];

/** A dealer who has this habit in the first `items` items in which it can show. */
export function withShiftHabit(
  { instead }: ShiftHabit,
  items = Infinity,
): (due: Move, item: number, state: RoundState) => Move | undefined {
  const slippedIn = new Set<number>();
  return (due, item, state) => {
    const wrong = 'shift' in state && instead(due as AnyMove, state as ShiftState);
    if (!wrong || (slippedIn.size >= items && !slippedIn.has(item))) return undefined;
    slippedIn.add(item);
    return wrong;
  };
}
