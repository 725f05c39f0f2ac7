import * as v from 'valibot';
import type { HouseRules, NamedHouse } from '../engine/house';
import { InputError } from '../engine/input-error';
import { checkFormat, validate } from './json';

export const HOUSE_FORMAT = 'dragon-head/house';
export const HOUSE_VERSION = 1;

/** The text of a house's file, laid out for a person to read and change. */
export function formatHouseFile<H extends NamedHouse>(house: H, rules: HouseRules<H>): string {
  const file = { format: HOUSE_FORMAT, version: HOUSE_VERSION, game: rules.game, house: rules.serialize(house) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** The game that parsed JSON is a house of. Throws an InputError if it is no house file. */
export function gameOfHouseFile(json: unknown): string {
  checkFormat(json, HOUSE_FORMAT, HOUSE_VERSION);
  return validate(v.object({ game: v.pipe(v.string(), v.maxLength(60)) }), json).game;
}

/** A well-formed house, which may still be unfit to deal. */
export function parseHouse<H extends NamedHouse>(house: unknown, rules: HouseRules<H>): H {
  return validate(v.object({ house: rules.schema }), { house }).house;
}

/** A house that is fit to deal. */
export function readHouse<H extends NamedHouse>(house: unknown, rules: HouseRules<H>): H {
  const parsed = parseHouse(house, rules);
  rules.check(parsed);
  return parsed;
}

/** The house in a file of this game, as yet unchecked. */
export function houseInFile(json: unknown, game: string): unknown {
  const found = gameOfHouseFile(json);
  if (found !== game) throw new InputError('wrongGame', { case: 'house', found, game });
  return (json as { house?: unknown }).house;
}
