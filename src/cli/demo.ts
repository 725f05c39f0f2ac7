import { Option, type Command } from 'commander';
import { Refusal } from '../engine/refusal';
import { playPerfectly } from '../engine/round';
import type { CommandGame } from '../games/command-game';
import { paiGow } from '../games/pai-gow/procedure/game';
import type { Scenario } from '../games/pai-gow/procedure/scenario';
import { writeRound, type RoundFile } from '../records/round-file';
import { t } from '../text';
import { GAME_NAMES, gameNamed } from './games';
import { chosenHouse, houseNamed, withHouseOptions, type HouseOptions } from './options';
import { print } from './output';

interface DemoOptions extends HouseOptions {
  readonly seed: string;
  readonly game?: string;
  readonly shuffle?: Scenario['shuffle'];
}

/** JSON with one action to a line, so that a person can change or remove one and see how it is marked. */
function layOut(file: RoundFile): string {
  const fields = Object.entries(file).map(([name, value]) => {
    if (name !== 'actions') return `  "${name}": ${JSON.stringify(value)}`;
    return `  "actions": [\n${file.actions.map((action) => `    ${JSON.stringify(action)}`).join(',\n')}\n  ]`;
  });
  return `{\n${fields.join(',\n')}\n}`;
}

const WHOLE_ROUND = { extent: 'full', events: 'usual' } as const;

/** Only Pai Gow has a shuffle and a house way. */
async function setUp(
  options: DemoOptions,
  { game, houses }: CommandGame,
): Promise<{ house: unknown; scenario: unknown }> {
  if (game.id === paiGow.id) {
    const scenario: Scenario = { shuffle: options.shuffle ?? 'hand', ...WHOLE_ROUND };
    return { house: await chosenHouse(options), scenario };
  }
  const option = (['shuffle', 'way'] as const).find((name) => options[name] !== undefined);
  if (option) throw new Refusal('paiGowOption', { option, game: game.id });
  const house = await houseNamed(options.house, houses);
  houses.check(house);
  return { house, scenario: WHOLE_ROUND };
}

export function addDemo(program: Command): void {
  const command = program
    .command('demo')
    .description(t('cli.demo.about'))
    .requiredOption('--seed <text>', t('cli.demo.seed'))
    .addOption(new Option('--shuffle <how>', t('cli.demo.shuffle')).choices(['hand', 'machine']));
  withHouseOptions(command, GAME_NAMES)
    .option('--json', t('cli.demo.json'))
    .action(async (options: DemoOptions) => {
      const { seed } = options;
      if (seed === '') throw new Refusal('emptySeed');
      const chosen = gameNamed(options.game ?? paiGow.id);
      const { game } = chosen;
      const { house, scenario } = await setUp(options, chosen);
      const { actions } = playPerfectly(game, game.start(house, scenario, seed));
      await print(layOut(writeRound(game, { seed, house, scenario, actions })));
    });
}
