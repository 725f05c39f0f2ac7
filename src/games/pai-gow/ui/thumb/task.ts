import type { Span } from '../../../../engine/excerpt';
import type { ThumbViewProps } from '../../../../game-api/thumb-ui';
import type { DutyId, PaiGowMove } from '../../procedure/phases';
import { DEALER, type Hand, type PaiGowState } from '../../procedure/state';

export type ViewProps = ThumbViewProps<PaiGowState, PaiGowMove>;

export type Task =
  | { readonly kind: 'count' }
  | { readonly kind: 'set'; readonly hand: Hand }
  | { readonly kind: 'settle'; readonly place: number };

const DUTIES: readonly string[] = ['deliver-first', 'set', 'settle', 'settle-free', 'commission'] satisfies DutyId[];

export function fits({ from, through = [] }: Span): boolean {
  return through !== 'end' && [from, ...through].every((duty) => DUTIES.includes(duty));
}

/** It goes by what lies on the table and not by what is due, so that an item stays in view once it is answered. */
export function taskIn({ places, showing }: PaiGowState): Task {
  if (showing !== null) return { kind: 'settle', place: showing };
  const hand = places[DEALER]?.hand;
  return hand?.open ? { kind: 'set', hand } : { kind: 'count' };
}
