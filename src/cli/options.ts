import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { Refusal } from '../engine/refusal';
import { HOUSES, type House } from '../games/pai-gow/procedure/house';
import { houseRules } from '../games/pai-gow/procedure/house-rules';
import { WAYS } from '../games/pai-gow/rules/ways';
import { houseInFile, parseHouse } from '../records/house-file';
import { t } from '../text';
import { readJson, STANDARD_INPUT } from './input';

const GAMES = ['pai-gow'];

export interface HouseOptions {
  readonly house: string;
  readonly way?: string;
}

export interface JsonOption {
  readonly json?: true;
}

function named<T>(choices: Readonly<Record<string, T>>, name: string, refusal: string): T {
  if (!Object.hasOwn(choices, name)) throw new Refusal(refusal, { name, names: Object.keys(choices) });
  return choices[name] as T;
}

export function gameOption(): Option {
  return new Option('--game <name>', t('cli.option.game', { names: GAMES })).argParser((name) => {
    if (!GAMES.includes(name)) throw new Refusal('unknownGame', { name, names: GAMES });
    return name;
  });
}

export function withHouseOptions(command: Command): Command {
  return command
    .option('--way <name>', t('cli.option.way', { names: Object.keys(WAYS) }))
    .option('--house <name|file>', t('cli.option.house', { names: Object.keys(HOUSES) }), 'default')
    .addOption(gameOption());
}

async function houseNamed(name: string): Promise<House> {
  // A bare word that is no file is more likely a mistyped name than a missing file.
  if (Object.hasOwn(HOUSES, name) || (/^[\w-]*$/.test(name) && name !== STANDARD_INPUT && !existsSync(name))) {
    return named(HOUSES, name, 'unknownHouse');
  }
  return parseHouse(houseInFile(await readJson(name), houseRules.game), houseRules);
}

/** The house that the options name, even if its way fouls. */
export async function houseAsGiven(options: HouseOptions): Promise<House> {
  const house = await houseNamed(options.house);
  return options.way === undefined ? house : { ...house, way: named(WAYS, options.way, 'unknownWay') };
}

export async function chosenHouse(options: HouseOptions): Promise<House> {
  const house = await houseAsGiven(options);
  houseRules.check(house);
  return house;
}
