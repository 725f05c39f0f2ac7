import * as v from 'valibot';
import { memoizeLast } from '../../../engine/memoize';
import { fortuneBet, type Fortune } from '../rules/fortune';
import type { SideBetTable } from '../rules/side-bet';
import { MAX_SIDE_BETS, sideBetsSchema } from '../rules/side-bet-schema';
import type { Variant } from '../rules/variants';

/** The optional fields of a house that concern side bets and commission-free games. */
export interface SideBetSettings {
  /** The bets that the house offers besides its `fortune`. */
  readonly sideBets?: readonly SideBetTable[];
  /** A seat with four of a kind or better is settled after the others. */
  readonly envyWaits?: true;
  /** With the queen-high push, a round that a player banks has commission and no push. */
  readonly bankedGame?: 'standard';
}

export const sideBetFields = {
  sideBets: v.exactOptional(sideBetsSchema),
  envyWaits: v.exactOptional(v.literal(true)),
  bankedGame: v.exactOptional(v.literal('standard')),
};

interface Offering extends SideBetSettings {
  readonly fortune: Fortune | null;
}

/** A bet of `sideBets` goes by its place in that list. Actions and marks store these ids. */
export const LISTED_IDS = ['side-1', 'side-2', 'side-3', 'side-4'] as const;
export type ListedId = (typeof LISTED_IDS)[number];

export function isListed(id: unknown): id is ListedId {
  return LISTED_IDS.some((each) => each === id);
}

export interface OfferedBet {
  readonly id: 'fortune' | ListedId;
  readonly table: SideBetTable;
}

/** In the order of their spots, and of settling. A progressive is last, as its losers need no settling. */
export const betsOf = memoizeLast(({ fortune, sideBets = [] }: Offering): readonly OfferedBet[] =>
  [
    ...(fortune ? [{ id: 'fortune' as const, table: fortuneBet(fortune) }] : []),
    ...LISTED_IDS.flatMap((id, at) => (sideBets[at] ? [{ id, table: sideBets[at] }] : [])),
  ].sort((a, b) => Number('progressive' in a.table) - Number('progressive' in b.table)),
);

export function tableOf(house: Offering, id: unknown): SideBetTable | undefined {
  return betsOf(house).find((bet) => bet.id === id)?.table;
}

export function progressiveOf(house: Offering): OfferedBet | undefined {
  return betsOf(house).find(({ table }) => table.progressive);
}

export function offersEnvy(house: Offering): boolean {
  return betsOf(house).some(({ table }) => table.envyFrom);
}

export function hasSideLimits({ sideBets = [] }: SideBetSettings): boolean {
  return sideBets.some(({ limits }) => limits);
}

/** Whether a bet of `sideBets` has Envy, so that sentences about Envy cannot speak only of Fortune. */
export function listsEnvy({ sideBets = [] }: SideBetSettings): boolean {
  return sideBets.some(({ envyFrom }) => envyFrom);
}

/** Whether `sideBets` leaves `fortune` its spot and its name. */
export function leavesRoomForFortune({ fortune, sideBets = [] }: Offering): boolean {
  return !fortune || (sideBets.length < MAX_SIDE_BETS && sideBets.every((bet) => topicOf(bet) !== 'fortune-table'));
}

/** The house as it plays a round that a player banks. */
export function whenBanked<House extends SideBetSettings & { readonly variant: Variant }>(house: House): House {
  return house.bankedGame && house.variant === 'queen-high' ? { ...house, variant: house.bankedGame } : house;
}

/** Each well-known bet has a skill and a drill of its own. These are their ids, which records store. */
export const BET_TOPICS = [
  'fortune-table',
  'emperors-challenge',
  'insurance',
  'queens-dragon',
  'ace-high',
  'tiger-9',
  'progressive',
  'own-bet',
] as const;
export type BetTopic = (typeof BET_TOPICS)[number];

/** It goes by the bet's name, so that a drill is never called after a bet that the felt does not have. */
export function topicOf({ name, progressive }: SideBetTable): BetTopic {
  if (progressive) return 'progressive';
  const id = name.toLowerCase().replace(/['’]/g, '').replaceAll(' ', '-');
  if (id === 'fortune') return 'fortune-table';
  return BET_TOPICS.find((topic) => topic === id && topic !== 'progressive') ?? 'own-bet';
}
