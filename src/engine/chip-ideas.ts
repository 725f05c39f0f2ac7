import type { ChipHouse } from './chip-house';
import { chipSetOf, pileSize, stackValue, type ChipSet, type ChipStack } from './chips';
import { ideaOf, type Ideas } from './course';
import type { Figure, Idea, MakeTask, Option } from './idea';
import type { Cents } from './money';
import type { Facts, Phrase } from './phrase';
import { between, pick, shuffled, type Random } from './random';
import { stackToRead, workingOf } from './stack-reading';
import type { Question } from './worksheet';

// The ideas about real chips that are the same in every game. Their words are `chipLesson.*`.

/** Some chips in a figure: in one `stack`, in a stack for each of their `colours`, or cut and `proved`. */
export interface ChipGroup {
  readonly chips: ChipStack;
  readonly lying?: 'stack' | 'colours' | 'proved';
  readonly label?: Phrase;
}

export interface ChipsFigure extends Figure {
  readonly kind: 'chips';
  readonly groups: readonly ChipGroup[];
}

export function chipsFigure(...groups: ChipGroup[]): ChipsFigure {
  return { kind: 'chips', groups };
}

export function isChipsFigure(figure: Figure): figure is ChipsFigure {
  return figure.kind === 'chips';
}

function words(key: string, facts: Facts = {}): Phrase {
  return { key: `chipLesson.${key}`, facts };
}

/** The right sum among some wrong ones, smallest first. */
export function sumOptions(right: Cents, wrong: readonly Cents[]): Option[] {
  return [...new Set([right, ...wrong.filter((sum) => sum > 0)])]
    .sort((a, b) => a - b)
    .map((sum) => ({ label: words('sum', { sum }), right: sum === right }));
}

function times(count: number, chip: Cents): Cents[] {
  return Array<Cents>(count).fill(chip);
}

/** The smallest chip of $5 or more, which most bets hold. */
function commonChip(set: ChipSet): Cents {
  return set.find(({ value }) => value >= 500)?.value ?? 100;
}

/** Each of the house's chips, with its colour and its value. */
export function chipSetFigure(set: ChipSet): ChipsFigure {
  return chipsFigure(
    ...set.map(({ value, colour }) => ({ chips: [value], label: words('legend', { colour, value }) })),
  );
}

function valueOfColour(set: ChipSet): MakeTask {
  const chips = set.filter(({ value }) => value >= 100);
  return (random) => {
    const { colour, value } = pick(random, chips);
    const others = shuffled(random, set).map((chip) => chip.value);
    return {
      ask: words('colours.ask', { colour }),
      options: sumOptions(value, others.filter((other) => other !== value).slice(0, 3)),
      why: [words('colours.why', { colour, value })],
      varies: true,
    };
  };
}

/** The wrong answers miscount the chips, by up to three. */
function valueOfChips(deal: (random: Random) => ChipStack, lying: ChipGroup['lying'] = 'stack'): MakeTask {
  return (random) => {
    const chips = deal(random);
    const [sum, chip, below] = [stackValue(chips), pick(random, chips), between(random, 0, 3)];
    return {
      ask: words('read.ask'),
      figure: chipsFigure({ chips, lying }),
      options: sumOptions(
        sum,
        [0, 1, 2, 3].map((step) => sum + (step - below) * chip),
      ),
      why: [words('read.why', { working: workingOf(chips), sum })],
      varies: true,
    };
  };
}

function matchTheBet(set: ChipSet): MakeTask {
  return (random) => {
    const [chip, count, below] = [commonChip(set), between(random, 4, 7), between(random, 0, 2)];
    return {
      ask: words('sizeIn.ask'),
      figure: chipsFigure({ chips: times(count, chip), label: words('bet') }),
      options: shuffled(random, [0, 1, 2]).map((step) => ({
        figure: chipsFigure({ chips: times(count + step - below, chip) }),
        right: step === below,
      })),
      why: [words('sizeIn.why')],
      varies: true,
    };
  };
}

function idea(name: string, more: (set: ChipSet) => Partial<Idea>, facts?: (set: ChipSet) => Facts): Ideas<ChipHouse> {
  return ideaOf<ChipHouse>(
    (house) => [{ ...words(`${name}.text`, facts?.(chipSetOf(house))), title: `chipLesson.${name}.title` }],
    (house) => more(chipSetOf(house)),
  );
}

function pileFacts(set: ChipSet): Facts {
  const chip = commonChip(set);
  return { chip, pile: pileSize(chip), sum: pileSize(chip) * chip };
}

function provedFigure(set: ChipSet): ChipsFigure {
  const chips = times(pileSize(commonChip(set)) * 3, commonChip(set));
  return chipsFigure({ chips, lying: 'proved', label: words('sum', { sum: stackValue(chips) }) });
}

function sizedFigure(set: ChipSet): ChipsFigure {
  const chips = times(5, commonChip(set));
  return chipsFigure({ chips, label: words('bet') }, { chips, label: words('pay') });
}

export const CHIP_IDEAS = {
  colours: idea('colours', (set) => ({ figure: chipSetFigure(set), tasks: [valueOfColour(set), valueOfColour(set)] })),
  oneColour: idea(
    'oneColour',
    (set) => ({ tasks: [valueOfChips((random) => stackToRead(random, set, 1))] }),
    pileFacts,
  ),
  mixed: idea('mixed', (set) => ({ tasks: [valueOfChips((random) => stackToRead(random, set, 2))] })),
  glance: idea('glance', () => ({})),
  prove: idea(
    'prove',
    (set) => ({
      figure: provedFigure(set),
      tasks: [valueOfChips((random) => times(between(random, 10, 19), commonChip(set)), 'proved')],
      defines: ['prove'],
    }),
    pileFacts,
  ),
  sizeIn: idea('sizeIn', (set) => ({ figure: sizedFigure(set), tasks: [matchTheBet(set)], defines: ['sizeIn'] })),
  fromRack: idea('fromRack', () => ({ defines: ['tube'] })),
};

/** A worksheet's question about one stack. */
export function stackQuestion(chips: ChipStack, set: ChipSet): Question<{ chips: ChipsFigure; set: ChipSet }> {
  const sum = stackValue(chips);
  return {
    ask: words('read.ask'),
    shown: { chips: chipsFigure({ chips }), set },
    blanks: [words('read.blank')],
    answer: [words('sum', { sum })],
    reasons: [words('read.why', { working: workingOf(chips), sum })],
  };
}
