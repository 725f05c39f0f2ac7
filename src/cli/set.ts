import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { InputError } from '../engine/input-error';
import type { House } from '../games/pai-gow/procedure/house';
import { formatCard, type Card } from '../games/pai-gow/rules/cards';
import { explain, nameRule } from '../games/pai-gow/rules/explain';
import { setHand } from '../games/pai-gow/rules/house-way';
import { arrange, categoryOf, highStrength, lowStrength } from '../games/pai-gow/rules/ranking';
import { readTyped, readTypedHand } from '../games/pai-gow/rules/typed-cards';
import { say, t } from '../i18n';
import { readLines, STANDARD_INPUT } from './input';
import { chosenHouse, withHouseOptions, type HouseOptions, type JsonOption } from './options';
import { print } from './output';

/** A spreadsheet saves an empty row as its separators. */
const EMPTY_LINE = /^[\s,;]*$/;

function describe(cards: readonly Card[], { way, wheel }: House, json: boolean): string {
  const setting = setHand(cards, way, wheel);
  const high = arrange(setting.high, wheel).map(formatCard);
  const low = arrange(setting.low, wheel).map(formatCard);
  if (json) return JSON.stringify({ high, low, ...nameRule(setting, way).facts });
  return t('cli.set.setting', {
    high: high.join(' '),
    highName: t(`paiGow.category.${categoryOf(highStrength(setting.high, wheel))}`),
    low: low.join(' '),
    lowName: t(`paiGow.category.${categoryOf(lowStrength(setting.low))}`),
    rule: setting.rule,
    why: say(explain(cards, way, wheel)),
  });
}

function parseLine(text: string, line: number): Card[] {
  try {
    return readTypedHand(text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, { ...error.facts, line }) : error;
  }
}

async function setEachLine(path: string, house: House, json: boolean): Promise<void> {
  if (path === STANDARD_INPUT && process.stdin.isTTY) process.stderr.write(`${t('cli.set.typeHands')}\n`);
  let hands = 0;
  for await (const { text, line } of readLines(path)) {
    if (EMPTY_LINE.test(text)) continue;
    const gap = hands++ > 0 && !json ? '\n' : '';
    await print(gap + describe(parseLine(text, line), house, json));
  }
  if (hands === 0) throw new InputError('noHands');
}

/** The file to read hands from, or null if the arguments are the cards themselves. */
function fileIn(words: readonly string[]): string | null {
  const cards = words.join(' ');
  if (words.length === 0 || cards === STANDARD_INPUT) return STANDARD_INPUT;
  if (!readTyped(cards).fault) return null;
  const file = words.find((word) => readTyped(word).fault && existsSync(word));
  // A shell turns a bare * into the names of files.
  if (file !== undefined && words.length > 1) throw new InputError('fileAmongCards', { path: file });
  return file ?? (/^[^\s]+\.(txt|csv|tsv)$/i.test(cards) ? cards : null);
}

export function addSet(program: Command): void {
  withHouseOptions(program.command('set'))
    .description(t('cli.set.about'))
    .argument('[cards...]', t('cli.set.cards'))
    .option('--json', t('cli.option.json'))
    .action(async (words: string[], options: HouseOptions & JsonOption) => {
      const house = await chosenHouse(options);
      const json = options.json === true;
      const file = fileIn(words);
      if (file === null) await print(describe(readTypedHand(words.join(' ')), house, json));
      else await setEachLine(file, house, json);
    });
}
