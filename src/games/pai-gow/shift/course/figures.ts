import type { ChipCounts } from '../../../../engine/chips';
import type { Figure } from '../../../../engine/idea';
import type { Cents } from '../../../../engine/money';
import type { Phrase } from '../../../../engine/phrase';
import type { Card } from '../../rules/cards';
import type { Paper } from '../procedure/state';

/** What a lesson or a worksheet on the shift can picture. The learner handles `steps`, and taps them in order. */
export type ShiftFigure =
  | { readonly kind: 'steps'; readonly steps: readonly Phrase[]; readonly offered: readonly number[] }
  /** A slip, beside this table's number and the chips that the dealer has counted. */
  | { readonly kind: 'paper'; readonly paper: Paper; readonly table: number; readonly counted: ChipCounts }
  | { readonly kind: 'cash'; readonly notes: readonly Cents[] }
  | { readonly kind: 'deck'; readonly cards: readonly Card[] }
  | { readonly kind: 'identity'; readonly born: string; readonly today: string };

const KINDS: readonly string[] = ['steps', 'paper', 'cash', 'deck', 'identity'] satisfies ShiftFigure['kind'][];

/** Checks a figure's fields, which the lesson's own types do not know. */
export function shiftFigure(drawn: ShiftFigure): ShiftFigure {
  return drawn;
}

export function isShiftFigure(figure: Figure): figure is ShiftFigure {
  return KINDS.includes(figure.kind);
}
