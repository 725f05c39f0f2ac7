import * as v from 'valibot';
import { integerSchema } from '../../../../engine/integer-schema';
import type { MovesIn } from '../../../../engine/procedure';
import { sumSchema } from '../../procedure/phase';
import { PAPER_IDS } from './state';

/** Calls to the floor and the table. "Floor!" is the round's own `call`, and reports whatever is wrong. */
export const ANNOUNCEMENTS = ['cheque-change', 'colour-in', 'foreign', 'toke', 'introduce'] as const;
export type Announcement = (typeof ANNOUNCEMENTS)[number];

/** What a dealer can say to a player. `ask-tip` and `counsel` are always wrong. */
export const REMARKS = [
  'on-the-felt',
  'thanks',
  'offer-colour-up',
  'cage',
  'ask-id',
  'ask-push',
  'ask-tip',
  'counsel',
] as const;

export const MOST_CHIPS_OUT = 200;

const seat = integerSchema(1, 6);
const chip = integerSchema(1, Number.MAX_SAFE_INTEGER);
const paper = v.picklist(PAPER_IDS);

/** The moves that a shift adds to a round's. One that the table does not allow at that moment does nothing. */
export const SHIFT_MOVES = {
  /** Spread the fingers, and show both sides of both hands. */
  'clear-hands': { fields: {} },
  announce: { fields: { call: v.picklist(ANNOUNCEMENTS) } },
  /** Call "Change" and the amount of a buy-in. */
  'call-change': { fields: { sum: sumSchema } },
  tell: { fields: { place: seat, words: v.picklist(REMARKS) } },
  /** Tell the floor about a player. */
  report: { fields: { place: seat } },

  /** Take what a player holds out, from their hand. */
  'take-from-hand': { fields: {} },
  /** Spread a heap of cash, or turn spread cash over. */
  'spread-cash': { fields: {} },
  'drop-cash': { fields: {} },
  /** Try to give a player cash from the drop. */
  'pay-cash': { fields: {} },

  /** Add chips of one value from the rack to the outgoing pile. */
  'bring-out': { fields: { chip, count: integerSchema(1, MOST_CHIPS_OUT) } },
  /** Return the outgoing pile to the rack, or only its chips of one value. */
  'put-back': { fields: { chip: v.optional(chip) } },
  prove: { fields: { pile: v.picklist(['incoming', 'outgoing']) } },
  /** Push the outgoing pile across to its player, or to security. With `intoHand`, it is put in the player's hand. */
  'hand-over': { fields: { intoHand: v.optional(v.literal(true)) } },
  /** Push the incoming chips back to their player. */
  'give-back': { fields: {} },
  /** Put the incoming chips of one value in the tube for the value `tube`. */
  rack: { fields: { chip, tube: chip } },
  /** Count and prove the rack's chips of one value. */
  'count-tube': { fields: { chip } },

  /** Tap a tip on the rack's edge. */
  'tap-tip': { fields: {} },
  /** Drop the incoming chips, or in a round the bet for the dealer, in the tip box. */
  'box-tip': { fields: {} },
  /** Put a tip in one's own pocket. */
  'keep-tip': { fields: {} },
  'take-dealer-bet': { fields: {} },
  'pay-dealer-bet': { fields: { sum: sumSchema } },

  /** Sign a paper. The signature goes through to its copy. */
  sign: { fields: { paper } },
  /** Drop a paper in the box, lay it in the rack, or hand it to security. */
  file: { fields: { paper, to: v.picklist(['box', 'rack', 'security']) } },

  'spread-deck': { fields: { side: v.picklist(['faces', 'backs']) } },
  'wash-deck': { fields: {} },
  'stack-deck': { fields: {} },
  'bag-deck': { fields: {} },

  /** Step away from the table. It can be done in a round too. */
  leave: { fields: {} },
  /** Tap the left shoulder of the dealer whom one has come to relieve. */
  'tap-shoulder': { fields: {} },
  /** Read the sign with the table's limits. */
  'check-limits': { fields: {} },
};

export type ShiftMove = MovesIn<typeof SHIFT_MOVES>;
export type ShiftMoveOf<Type extends ShiftMove['type']> = ShiftMove & { readonly type: Type };
