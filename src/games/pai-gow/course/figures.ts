import type { Phrase } from '../../../engine/phrase';
import type { ShuffleMove } from '../procedure/house';
import type { Card } from '../rules/cards';
import type { Setting } from '../rules/hand-setting';

/** Some cards in a row, or seven as High and Low. */
export type FigureRow = { readonly label?: Phrase } & (
  { readonly cards: readonly Card[] } | { readonly setting: Setting }
);

/** What a Pai Gow lesson can picture. The learner handles `set` and `play`. */
export type PaiGowFigure =
  | { readonly kind: 'cards'; readonly rows: readonly FigureRow[] }
  | { readonly kind: 'move'; readonly move: ShuffleMove | 'cut' | 'spread' }
  | { readonly kind: 'set'; readonly cards: readonly Card[] }
  | { readonly kind: 'play'; readonly player: readonly Card[]; readonly dealer: readonly Card[] }
  /** The rules for one shape, with the rule at this index of the way's list picked out. */
  | { readonly kind: 'rules'; readonly index: number }
  | { readonly kind: 'side-bet'; readonly id: string }
  | { readonly kind: 'ranks' | 'ladder' | 'two-pair-table' | 'quads-table' | 'pay-table' | 'exceptions' | 'table-map' };

/** Checks a figure's fields, which the lesson's own types do not know. */
export function figure(drawn: PaiGowFigure): PaiGowFigure {
  return drawn;
}

export function cardRows(...rows: FigureRow[]): PaiGowFigure {
  return { kind: 'cards', rows };
}
