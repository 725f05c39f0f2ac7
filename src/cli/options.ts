import { Option, type Command } from 'commander';
import { existsSync } from 'node:fs';
import type { HouseRules, NamedHouse } from '../engine/house';
import { InputError } from '../engine/input-error';
import { houseInFile, parseHouse } from '../formats/house-file';
import type { House } from '../games/pai-gow/procedure/house';
import { houseRules } from '../games/pai-gow/procedure/house-rules';
import { WAYS } from '../games/pai-gow/rules/built-in-house-ways';
import { t } from '../i18n';
import { GAME_NAMES, gameNamed } from './games';
import { readJson, STANDARD_INPUT } from './input';

export interface HouseOptions {
  readonly house?: string;
  readonly way?: string;
}

export interface JsonOption {
  readonly json?: true;
}

/** `Las Vegas`, as the app writes it, is `las-vegas`. */
function idOf(name: string): string {
  return name.toLowerCase().replaceAll(' ', '-');
}

function named<T>(choices: Readonly<Record<string, T>>, name: string, errorCode: string): T {
  if (!Object.hasOwn(choices, idOf(name))) throw new InputError(errorCode, { name, names: Object.keys(choices) });
  return choices[idOf(name)] as T;
}

/** `names` are the games that the command can serve. */
export function gameOption(names: readonly string[] = GAME_NAMES): Option {
  return new Option('--game <name>', t('cli.option.game', { names })).argParser((name) => {
    if (!names.includes(gameNamed(name).game.id)) throw new InputError('otherGame', { name, names });
    return name;
  });
}

export function withHouseOptions(command: Command, games: readonly string[] = [houseRules.game]): Command {
  const names = games.flatMap((game) => Object.keys(gameNamed(game).houses.builtIn));
  return command
    .option('--way <name>', t('cli.option.way', { names: Object.keys(WAYS) }))
    .option('--house <name|file>', t('cli.option.house', { names }))
    .addOption(gameOption(games));
}

/** A built-in house or a house file. With no name, it is the game's usual house. */
export async function houseNamed<H extends NamedHouse>(name: string | undefined, rules: HouseRules<H>): Promise<H> {
  if (name === undefined) return rules.base;
  // A single word that is not a file is more likely a mistyped name than a missing file.
  if (Object.hasOwn(rules.builtIn, name) || (/^[\w -]*$/.test(name) && name !== STANDARD_INPUT && !existsSync(name))) {
    return named(rules.builtIn, name, 'unknownHouse');
  }
  return parseHouse(houseInFile(await readJson(name), rules.game), rules);
}

/** The house that the options name, even if its way fouls. */
export async function houseAsGiven(options: HouseOptions): Promise<House> {
  const house = await houseNamed(options.house, houseRules);
  return options.way === undefined ? house : { ...house, way: named(WAYS, options.way, 'unknownWay') };
}

export async function chosenHouse(options: HouseOptions): Promise<House> {
  const house = await houseAsGiven(options);
  houseRules.check(house);
  return house;
}
