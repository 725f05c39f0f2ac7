import * as v from 'valibot';
import { integerSchema } from '../../../engine/integer-schema';
import { CUSTOMS, keeps, RULE_SETS, type Customs, type RuleSet } from '../rules/throws';

export interface House extends Customs {
  readonly name: string;
  readonly rules: RuleSet;
  /** The old custom that a die out of the bowl also costs the next turn. A tournament always does this. */
  readonly skipAfterOut: boolean;
  /** A tournament's time limit in minutes; null in the final. The traditional game has none. */
  readonly minutes: number | null;
}

export const HOUSE_NAMES = ['traditional', 'old-custom', 'tournament', 'final'] as const;

export const HOUSES: Readonly<Record<(typeof HOUSE_NAMES)[number], House>> = {
  traditional: { name: 'traditional', rules: 'traditional', skipAfterOut: false, minutes: null },
  'old-custom': { name: 'old-custom', rules: 'traditional', skipAfterOut: true, minutes: null },
  tournament: { name: 'tournament', rules: 'tournament', skipAfterOut: true, minutes: 30 },
  final: { name: 'final', rules: 'tournament', skipAfterOut: true, minutes: null },
};

export const DEFAULT_HOUSE = HOUSES.traditional;

export const TOURNAMENT_SEATS = 12;

export function isTournament(house: House): boolean {
  return house.rules === 'tournament';
}

export function skipsAfterOut(house: House): boolean {
  return isTournament(house) || house.skipAfterOut;
}

export function goesClockwise(house: House): boolean {
  return isTournament(house) || keeps(house, 'clockwise');
}

/** The key of the words for the way round the table. Stored marks name it by their rule set. */
export function directionOf(house: House): RuleSet | 'clockwise' {
  return !isTournament(house) && goesClockwise(house) ? 'clockwise' : house.rules;
}

/** 2 if the house holds anything that the first release could not read. */
export function versionOf(house: House): 1 | 2 {
  return house.customs ? 2 : 1;
}

export function secondsAllowed(house: House): number | null {
  return isTournament(house) && house.minutes !== null ? house.minutes * 60 : null;
}

export const houseSchema: v.GenericSchema<unknown, House> = v.strictObject({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(60)),
  rules: v.picklist(RULE_SETS),
  skipAfterOut: v.boolean(),
  minutes: v.nullable(integerSchema(1, 240)),
  customs: v.exactOptional(v.pipe(v.array(v.picklist(CUSTOMS)), v.maxLength(CUSTOMS.length))),
});
