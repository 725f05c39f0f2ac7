import { Option, type Command } from 'commander';
import { makeResult, type Result } from '../certify/attempt/result';
import { hasChips, withRealChips, writeExam } from '../certify/exam/exam';
import { BUILT_IN_EXAMS, gameForItem, type BuiltInExam } from '../engine/exam';
import type { Action } from '../engine/game';
import type { GameDefinition } from '../engine/game-definition';
import type { NamedHouse } from '../engine/house';
import { InputError } from '../engine/input-error';
import { onlyNeeded, playPerfectly } from '../engine/round';
import { fingerprintOf } from '../formats/fingerprint';
import { writeRound, type RoundFile } from '../formats/round-file';
import { paiGow } from '../games/pai-gow/procedure/phases';
import type { Scenario } from '../games/pai-gow/procedure/scenario';
import { SHIFT_MINUTES } from '../games/pai-gow/procedure/shift-settings';
import { t, tDynamic } from '../i18n';
import { GAME_NAMES, gameNamed } from './games';
import { chosenHouse, houseNamed, withHouseOptions, type HouseOptions } from './options';
import { print } from './output';

interface DemoOptions extends HouseOptions {
  readonly seed: string;
  readonly game?: string;
  readonly shuffle?: Scenario['shuffle'];
  readonly exam?: BuiltInExam;
  readonly chips?: 'real' | 'labels';
  readonly shift?: true;
  readonly minutes?: string;
}

/** JSON with one action to a line, so that a person can change or remove one and see how it is marked. */
function layOut(file: RoundFile | Result): string {
  const list = (items: readonly (Action | readonly Action[])[], indent: string): string => {
    const lines = items.map(
      (item) => `${indent}  ${'type' in item ? JSON.stringify(item) : list(item, `${indent}  `)}`,
    );
    return `[\n${lines.join(',\n')}\n${indent}]`;
  };
  const fields = Object.entries(file).map(
    ([name, value]) => `  "${name}": ${name === 'actions' ? list(file.actions, '  ') : JSON.stringify(value)}`,
  );
  return `{\n${fields.join(',\n')}\n}`;
}

const MAX_EXAM_SEED_LENGTH = 100;
/** A fixed date, so that one seed always prints the same file. */
const DEMO_STARTS_AT = Date.UTC(2026, 0, 1, 12);

function perfectResult(
  definition: GameDefinition,
  id: BuiltInExam,
  house: NamedHouse,
  { seed, chips }: DemoOptions,
): Result {
  if (seed.length > MAX_EXAM_SEED_LENGTH) throw new InputError('longSeed', { most: MAX_EXAM_SEED_LENGTH });
  const { game, examiner, words } = definition;
  const blueprint = withRealChips(examiner.builtIn(id, house), chips === 'real', definition);
  const name = tDynamic(`${words}.exam.blueprint.${id}`);
  const exam = writeExam({ id, name, game: game.id, house, blueprint, purpose: 'certifying' });
  const actions = examiner.generateItems(blueprint, house, seed).map((item) => {
    const played = gameForItem(game, item);
    return playPerfectly(played, played.start(house, item.scenario, item.seed)).actions;
  });
  const elapsed = actions.reduce((sum, own) => sum + (own.at(-1)?.at ?? 0), 0);
  const candidate = { name: t('cli.demo.candidate'), badge: '' };
  const attempt = { id: `demo-${fingerprintOf({ exam, seed }).slice(0, 20)}`, exam, seed, candidate, elapsed, actions };
  return makeResult(
    { ...attempt, sitting: 'link', startedAt: DEMO_STARTS_AT },
    'finished',
    DEMO_STARTS_AT + elapsed,
    definition,
  );
}

const WHOLE_ROUND = { extent: 'full', events: 'usual' } as const;

function checkOptions({ seed, chips, shift, minutes }: DemoOptions, definition: GameDefinition): void {
  if (seed === '') throw new InputError('emptySeed');
  if (minutes && !shift) throw new InputError('needsShift');
  if (shift && chips === 'labels') throw new InputError('shiftChips');
  if (chips && !hasChips(definition)) throw new InputError('noChips', { game: definition.game.id });
}

/** Only Pai Gow has a shuffle, a house way and a shift. */
async function setUp(
  options: DemoOptions,
  { game, houses }: GameDefinition,
): Promise<{ house: NamedHouse; scenario: unknown }> {
  const round = { ...WHOLE_ROUND, ...((options.shift ?? options.chips === 'real') && { chips: 'real' as const }) };
  if (game.id === paiGow.id) {
    const minutes = SHIFT_MINUTES.find((each) => String(each) === options.minutes) ?? SHIFT_MINUTES[0];
    const scenario: Scenario = {
      shuffle: options.shuffle ?? 'hand',
      ...round,
      ...(options.shift && { shift: { minutes } }),
    };
    return { house: await chosenHouse(options), scenario };
  }
  const option = (['shift', 'shuffle', 'way'] as const).find((name) => options[name] !== undefined);
  if (option) throw new InputError('paiGowOption', { option, game: game.id });
  const house = await houseNamed(options.house, houses);
  houses.check(house);
  return { house, scenario: round };
}

export function addDemo(program: Command): void {
  const command = program
    .command('demo')
    .description(t('cli.demo.about'))
    .requiredOption('--seed <text>', t('cli.demo.seed'))
    .addOption(new Option('--shuffle <how>', t('cli.demo.shuffle')).choices(['hand', 'machine']))
    .addOption(new Option('--exam <name>', t('cli.demo.exam')).choices(BUILT_IN_EXAMS).conflicts('shuffle'))
    .addOption(new Option('--shift', t('cli.demo.shift')).conflicts('exam'))
    .addOption(new Option('--minutes <length>', t('cli.demo.minutes')).choices(SHIFT_MINUTES.map(String)))
    .addOption(new Option('--chips <kind>', t('cli.demo.chips')).choices(['real', 'labels']));
  withHouseOptions(command, GAME_NAMES)
    .option('--json', t('cli.demo.json'))
    .action(async (options: DemoOptions) => {
      const { seed } = options;
      const chosen = gameNamed(options.game ?? paiGow.id);
      checkOptions(options, chosen);
      const { game } = chosen;
      const { house, scenario } = await setUp(options, chosen);
      if (options.exam) return print(layOut(perfectResult(chosen, options.exam, house, options)));
      const first = game.start(house, scenario, seed);
      const perfect = playPerfectly(game, first).actions;
      const actions = options.shift ? onlyNeeded(game, first, perfect) : perfect;
      await print(layOut(writeRound(game, { seed, house, scenario, actions })));
    });
}
