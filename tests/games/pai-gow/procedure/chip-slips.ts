import { betStack } from '../../../../src/games/pai-gow/procedure/chips';
import type { House } from '../../../../src/games/pai-gow/procedure/house';
import type { PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';
import { also, type Case } from './slips';
import { Trainee } from './trainee';

export const REAL = { chips: 'real' } as const;
export const BLACKS = { limits: { min: 20_000, max: 20_000 } } as const;

/** About to pay a main bet that is made of exactly these chips. */
export function paying(chips: readonly number[], house: Partial<House> = {}): Trainee {
  const sum = chips.reduce((all, chip) => all + chip);
  return Trainee.find(
    (move, state) => move.type === 'pay' && betStack(state, move.place).join() === chips.join(),
    REAL,
    { limits: { min: sum, max: sum }, ...house },
  );
}

export function pay(trainee: Trainee, chips: readonly number[], more: object = {}): Trainee {
  const sum = chips.reduce((all, chip) => all + chip);
  return trainee.do({ type: 'pay', place: trainee.place, sum, chips, ...more });
}

/** Deals the first card as if no move of this type were due. */
function without(type: PaiGowMove['type'], house: Partial<House> = {}): Trainee {
  return also(Trainee.find(type, { ...REAL, players: 1 }, house), (it) =>
    it.skipThrough((move) => move.type === 'deal'),
  );
}

const GREEN = [2500];
const NET = [500, 500, 500, 500, 100, 100, 100, 25, 25, 25];

// prettier-ignore
export const CHIP_SLIPS: Case[] = [
  ['a mixed bet not restacked', 'not-restacked', 'minor', 'stands', () => without('restack')],
  ['black not called', 'high-chip-call', 'minor', 'stands', () => without('in-action', { ...BLACKS, callHighChips: true })],
  ['a pay tossed', 'tossed-chips', 'minor', 'stands', () => pay(paying(GREEN), NET, { placed: 'tossed' })],
  ['a wrong pay tossed', 'wrong-pay', 'critical', 'stopped', () => pay(paying(GREEN), [500], { placed: 'tossed' })],
  ['black paid in green', 'conversion', 'minor', 'stands', () => pay(paying([10_000]), [2500, 2500, 2500, 2500])],
  ['commission deducted where it is collected', 'commission-way', 'minor', 'stands', () => pay(paying(GREEN, { commissionWays: ['collected'] }), NET)],
  ['a full pay where commission is deducted', 'commission-way', 'minor', 'stands', () => pay(paying(GREEN, { commissionWays: ['deducted'] }), GREEN)],
  ['prepaid commission deducted too', 'commission-way', 'minor', 'stands', () => pay(paying(GREEN, { commissionWays: ['prepaid'] }), NET)],
];
