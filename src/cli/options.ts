import { Option, type Command } from 'commander';
import { Refusal } from '../engine/refusal';
import { DEFAULT_HOUSE, type House } from '../games/pai-gow/procedure/house';
import { WAYS } from '../games/pai-gow/rules/ways';
import { t } from '../text';

const GAMES = ['pai-gow'];
const HOUSES: Readonly<Record<string, House>> = { default: DEFAULT_HOUSE };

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
    .option('--house <name>', t('cli.option.house', { names: Object.keys(HOUSES) }), 'default')
    .addOption(gameOption());
}

export function chosenHouse(options: HouseOptions): House {
  const house = named(HOUSES, options.house, 'unknownHouse');
  return options.way === undefined ? house : { ...house, way: named(WAYS, options.way, 'unknownWay') };
}
