import { Option, type Command } from 'commander';
import { Refusal } from '../engine/refusal';
import { playPerfectly } from '../engine/round';
import { paiGow } from '../games/pai-gow/procedure/game';
import type { Scenario } from '../games/pai-gow/procedure/scenario';
import { writeRound, type RoundFile } from '../records/round-file';
import { t } from '../text';
import { chosenHouse, withHouseOptions, type HouseOptions } from './options';
import { print } from './output';

interface DemoOptions extends HouseOptions {
  readonly seed: string;
  readonly shuffle: Scenario['shuffle'];
}

/** JSON with one action to a line, so that a person can change or remove one and see how it is marked. */
function layOut(file: RoundFile): string {
  const fields = Object.entries(file).map(([name, value]) => {
    if (name !== 'actions') return `  "${name}": ${JSON.stringify(value)}`;
    return `  "actions": [\n${file.actions.map((action) => `    ${JSON.stringify(action)}`).join(',\n')}\n  ]`;
  });
  return `{\n${fields.join(',\n')}\n}`;
}

export function addDemo(program: Command): void {
  const command = program
    .command('demo')
    .description(t('cli.demo.about'))
    .requiredOption('--seed <text>', t('cli.demo.seed'))
    .addOption(new Option('--shuffle <how>', t('cli.demo.shuffle')).choices(['hand', 'machine']).default('hand'));
  withHouseOptions(command)
    .option('--json', t('cli.demo.json'))
    .action(async (options: DemoOptions) => {
      const { seed, shuffle } = options;
      if (seed === '') throw new Refusal('emptySeed');
      const house = await chosenHouse(options);
      const scenario: Scenario = { shuffle, extent: 'full', events: 'usual' };
      const { actions } = playPerfectly(paiGow, paiGow.start(house, scenario, seed));
      await print(layOut(writeRound(paiGow, { seed, house, scenario, actions })));
    });
}
