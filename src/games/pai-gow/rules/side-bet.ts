import type { Cents } from '../../../engine/money';
import type { Phrase } from '../../../engine/phrase';
import { meets, type Condition } from './bet-conditions';
import type { Card } from './cards';
import type { Setting } from './hand-setting';

/** `amount` is the odds to 1, a sum in cents, or a percentage of the meter. Odds of 0 lose. */
export type Pay = { readonly pays: 'odds' | 'sum' | 'share'; readonly amount: number } | { readonly pays: 'push' };

/** The hands that a line is for. */
export interface LineHands {
  /** All of these must hold. */
  readonly when: readonly Condition[];
  /** The dealer and the player must each hold the line's pai gow. */
  readonly both?: true;
}

export type BetLine = LineHands &
  Pay & {
    /** What each other player with an Envy button is paid for this hand. */
    readonly envy?: Cents;
  };

/** A side bet, as its pay table has it. */
export interface SideBetTable {
  readonly name: string;
  /** Whose cards decide it. */
  readonly reads: 'player' | 'dealer';
  /** The first line that fits is paid. With none, the bet loses. */
  readonly lines: readonly BetLine[];
  /** The least bet that earns an Envy button. */
  readonly envyFrom?: Cents;
  readonly limits?: { readonly min: Cents; readonly max: Cents };
  /** The most that one bet wins. */
  readonly cap?: Cents;
  /** A fixed bet on a sensor. It is racked before the deal, so a winner does not get it back. */
  readonly progressive?: { readonly stake: Cents; readonly meter: Cents };
}

/** Seven cards, and how they are set. A foul has no High or Low to read. */
export interface Holding {
  readonly cards: readonly Card[];
  readonly setting: Setting | null;
}

const SMALLEST_CHIP = 25;

export function fits({ when }: LineHands, { cards, setting }: Holding): boolean {
  return when.every((condition) => {
    const part = condition.in ? setting?.[condition.in] : cards;
    return part !== undefined && meets(condition, part);
  });
}

/** The index of the first line that fits, or -1. `other` is the hand that the bet does not read first. */
export function lineFor(lines: readonly LineHands[], own: Holding, other?: Holding): number {
  return lines.findIndex((line) => fits(line, own) && (!line.both || (other !== undefined && fits(line, other))));
}

/** What a line wins for a stake, in whole chips. The cap does not touch a share of the meter. */
export function winOn({ cap = Infinity, progressive }: SideBetTable, line: Pay, stake: Cents): Cents {
  if (line.pays === 'push') return 0;
  if (line.pays === 'share') return Math.floor(((progressive?.meter ?? 0) * Math.round(line.amount * 100)) / 10_000);
  const win = line.pays === 'sum' ? line.amount : stake * line.amount;
  return Math.min(cap, win - (win % SMALLEST_CHIP));
}

/** Whether the player's hand has to be open before the bet can be settled. */
export function readsPlayer({ reads, lines }: SideBetTable): boolean {
  return reads === 'player' || lines.some(({ both }) => both);
}

export function readsDealer({ reads, lines }: SideBetTable): boolean {
  return reads === 'dealer' || lines.some(({ both }) => both);
}

export function readsSetting({ lines }: { readonly lines: readonly LineHands[] }): boolean {
  return lines.some(({ when }) => when.some((condition) => condition.in));
}

/** What a line does, as a pay table prints it. */
export function payPhrase(line: Pay): Phrase {
  if (line.pays === 'push') return { key: 'paiGow.side.pays.push' };
  return { key: `paiGow.side.pays.${line.amount === 0 ? 'loses' : line.pays}`, facts: { amount: line.amount } };
}

/** A line's hands as a fact, which the format `line` puts into words. Marks store it, so its form must not change. */
export function lineCodes({ when, both }: LineHands): string[] {
  return when.map(({ hand, in: part, ranks, joker, sparePair }) =>
    [hand, ranks?.from, ranks?.to, part, joker, sparePair && 'sparePair', both && 'both'].join('/').replace(/\/+$/, ''),
  );
}
