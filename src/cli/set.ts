import type { Command } from 'commander';
import { Refusal } from '../engine/refusal';
import type { House } from '../games/pai-gow/procedure/house';
import { formatCard, parseHand, type Card } from '../games/pai-gow/rules/cards';
import { explain, nameRule } from '../games/pai-gow/rules/explain';
import { setHand } from '../games/pai-gow/rules/house-way';
import { arrange, categoryOf, highStrength, lowStrength } from '../games/pai-gow/rules/ranking';
import { say, t } from '../text';
import { readLines, STANDARD_INPUT } from './input';
import { chosenHouse, withHouseOptions, type HouseOptions, type JsonOption } from './options';
import { print } from './output';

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
    return parseHand(text);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, { ...error.facts, line }) : error;
  }
}

async function setEachLine(house: House, json: boolean): Promise<void> {
  if (process.stdin.isTTY) process.stderr.write(`${t('cli.set.typeHands')}\n`);
  let hands = 0;
  for await (const { text, line } of readLines(STANDARD_INPUT)) {
    if (text.trim() === '') continue;
    const gap = hands++ > 0 && !json ? '\n' : '';
    await print(gap + describe(parseLine(text, line), house, json));
  }
  if (hands === 0) throw new Refusal('noHands');
}

export function addSet(program: Command): void {
  withHouseOptions(program.command('set'))
    .description(t('cli.set.about'))
    .argument('[cards...]', t('cli.set.cards'))
    .option('--json', t('cli.option.json'))
    .action(async (words: string[], options: HouseOptions & JsonOption) => {
      const house = await chosenHouse(options);
      const json = options.json === true;
      const cards = words.join(' ');
      if (words.length === 0 || cards === STANDARD_INPUT) await setEachLine(house, json);
      else await print(describe(parseHand(cards), house, json));
    });
}
