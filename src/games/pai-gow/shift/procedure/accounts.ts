import { countsValue, stackValue } from '../../../../engine/chips';
import type { Cents } from '../../../../engine/money';
import { shiftSettingsOf } from '../../procedure/shift-settings';
import { pileValue } from './job';
import type { ShiftState } from './state';

/** All the money of a shift. `cameIn` and `isHere` are equal after every action. */
export interface Balance {
  /** The rack at opening, the fills, and the cash and chips that players came with. */
  readonly opening: Cents;
  readonly fills: Cents;
  readonly arrived: Cents;
  readonly cameIn: Cents;
  readonly rack: Cents;
  readonly drop: Cents;
  readonly tips: Cents;
  /** What the players have, whether they are seated or gone. */
  readonly players: Cents;
  readonly credits: Cents;
  /** Cash and chips in a job that is under way, and a bet for the dealer. */
  readonly felt: Cents;
  readonly isHere: Cents;
}

export function balanceOf({ shift }: ShiftState): Balance {
  const { ledger, job, dealerBet, guests, tubes } = shift;
  const { opening, fills, arrived, drop, tips, credits } = ledger;
  const rack = countsValue(tubes);
  const players = guests.reduce((sum, { chips }) => sum + chips, ledger.departed);
  const loose = [...(job?.cash?.notes ?? []), ...(dealerBet?.chips ?? []), ...(dealerBet?.pay ?? [])];
  const felt = stackValue(loose) + pileValue(job?.incoming ?? null) + pileValue(job?.outgoing ?? null);
  const [cameIn, isHere] = [opening + fills + arrived, rack + drop + tips + players + credits + felt];
  return { opening, fills, arrived, cameIn, rack, drop, tips, players, credits, felt, isHere };
}

export interface Pace {
  readonly rounds: number;
  /** Null before the first round is finished. */
  readonly roundsAnHour: number | null;
  readonly aim: number;
}

const HOUR_MS = 3_600_000;

/** Only the time in rounds counts, because a practice shift has far more other work than a real hour has. */
export function paceOf({ shift: { rounds, dealingMs }, house }: ShiftState): Pace {
  const roundsAnHour = dealingMs > 0 ? Math.round((rounds * HOUR_MS) / dealingMs) : null;
  return { rounds, roundsAnHour, aim: shiftSettingsOf(house).roundsAnHour };
}
