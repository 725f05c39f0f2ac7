import * as v from 'valibot';
import { HOUSE_VERSION, type HouseRules, type NamedHouse } from '../engine/house';
import { InputError } from '../engine/input-error';
import { checkFormat, validate } from './json';

const HOUSE_FORMAT = 'dragon-head/house';

/** The text of a house's file, laid out for a person to read and change. */
export function formatHouseFile<H extends NamedHouse>(house: H, rules: HouseRules<H>): string {
  const file = {
    format: HOUSE_FORMAT,
    version: rules.versionOf(house),
    game: rules.game,
    house: rules.serialize(house),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Which game a house file is for. Throws an InputError if the JSON is not a house file. */
export function gameOfHouseFile(json: unknown): string {
  checkFormat(json, HOUSE_FORMAT, HOUSE_VERSION);
  return validate(v.object({ game: v.pipe(v.string(), v.maxLength(60)) }), json).game;
}

/** Checks only the shape of a house. Its rules may still be invalid. */
export function parseHouse<H extends NamedHouse>(house: unknown, rules: HouseRules<H>): H {
  return validate(v.object({ house: rules.schema }), { house }).house;
}

/** Checks both the shape of a house and its rules. */
export function readHouse<H extends NamedHouse>(house: unknown, rules: HouseRules<H>): H {
  const parsed = parseHouse(house, rules);
  rules.check(parsed);
  return parsed;
}

/** The unchecked house from a file. Throws an InputError if the file is for another game. */
export function houseInFile(json: unknown, game: string): unknown {
  const found = gameOfHouseFile(json);
  if (found !== game) throw new InputError('wrongGame', { case: 'house', found, game });
  return (json as { house?: unknown }).house;
}
