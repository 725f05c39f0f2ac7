import * as v from 'valibot';
import { integerSchema } from '../../../engine/integer-schema';
import { ACE, DECK, formatCard, HAND_SIZE, RANKS } from './cards';
import { rankRangeSchema, rankSchema } from './field-schemas';
import type { HouseWay } from './house-way';
import { CELL_ORDER, cellsIn, LOW_CODES } from './house-way-grid';
import { GROUPS, SHAPE_NAMES } from './shape-names';
import { MAX_EXCEPTIONS, PAIR_OVER_MADE, PRESENCES, type Exception, type WayChoices } from './way-choices';
import {
  alwaysFits,
  HOLDINGS,
  isMadePlay,
  LONGEST_WORDS,
  MADE_KINDS,
  MAX_CONDITIONS,
  MAX_EXAMPLES,
  MAX_RULES,
  partsOf,
  playsOf,
  suitsShape,
  type Condition,
  type Rule,
  type RuleList,
  type WorkedExample,
} from './way-rules';

const LONGEST_NAME = 60;

// The message of each check names its words under `refusal.rule`.
function lineOf(most: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.trim(),
    v.minLength(1),
    v.maxLength(most),
    // Double braces would be taken for a blank in the sentence that quotes the text.
    v.check((text) => !/[\p{Cc}\p{Cs}]|\{\{/u.test(text), 'plainName'),
  );
}

export const nameSchema: v.GenericSchema<string> = lineOf(LONGEST_NAME);

const PLAYS = [...new Set(SHAPE_NAMES.flatMap(playsOf))];
const play = v.picklist(PLAYS);
const lowCode = v.pipe(
  v.string(),
  v.check((code) => LOW_CODES.includes(code), 'lowCode'),
);

/** Spaces are allowed between the letters, so that a person can find a row. */
function letters(count: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.transform((text) => text.replaceAll(' ', '')),
    v.length(count),
    v.check((text) => [...text].every((letter) => CELL_ORDER.some((cell) => cell === letter)), 'cellLetters'),
  );
}

const exceptionSchema: v.GenericSchema<unknown, Exception> = v.pipe(
  v.strictObject({
    name: nameSchema,
    shape: v.picklist(SHAPE_NAMES),
    ranks: v.strictObject(v.entriesFromList([...GROUPS, 'top-single'], v.exactOptional(rankRangeSchema))),
    made: v.picklist(PRESENCES),
    joker: v.picklist(PRESENCES),
    low: v.picklist(PLAYS.filter((each) => each.startsWith('made-') || (each !== 'chart' && !isMadePlay(each)))),
  }),
  v.forward(
    v.check(
      ({ shape, ranks }) => Object.keys(ranks).every((part) => partsOf(shape).some((each) => each === part)),
      'notInShape',
    ),
    ['ranks'],
  ),
  v.forward(
    v.check(({ shape, low }) => playsOf(shape).includes(low), 'notInShape'),
    ['low'],
  ),
  v.forward(
    v.check(({ made, low }) => made !== 'without' || !isMadePlay(low), 'needsMade'),
    ['low'],
  ),
);

const choicesSchema: v.GenericSchema<unknown, WayChoices> = v.strictObject({
  name: nameSchema,
  twoPair: letters(78),
  quads: letters(RANKS.length),
  pairOverMade: v.picklist(PAIR_OVER_MADE),
  splitFourAces: v.boolean(),
  keepFullHouse: v.boolean(),
  madeOverTwoPair: v.boolean(),
  exceptions: v.optional(v.pipe(v.array(exceptionSchema), v.maxLength(MAX_EXCEPTIONS)), []),
});

const gap = integerSchema(1, ACE - 2);

const conditionSchema: v.GenericSchema<unknown, Condition> = v.pipe(
  v.variant('type', [
    v.strictObject({
      type: v.literal('rank'),
      of: v.picklist([...new Set(SHAPE_NAMES.flatMap(partsOf))]),
      from: rankSchema,
      to: rankSchema,
    }),
    v.strictObject({ type: v.literal('gap'), from: gap, to: gap }),
    v.strictObject({ type: v.literal('joker'), held: v.boolean() }),
    v.strictObject({ type: v.literal('holds'), what: v.picklist(HOLDINGS), held: v.boolean() }),
    v.strictObject({ type: v.literal('chart'), keeps: v.boolean() }),
    v.strictObject({ type: v.literal('low'), of: play, reaches: v.boolean(), cards: lowCode }),
    v.strictObject({ type: v.literal('compare'), of: play, beats: v.boolean(), other: play }),
  ]),
  v.check((condition) => !('from' in condition) || condition.from <= condition.to, 'rangeBackwards'),
);

const ruleSchema: v.GenericSchema<unknown, Rule> = v.pipe(
  v.strictObject({
    shape: v.picklist(SHAPE_NAMES),
    when: v.optional(v.pipe(v.array(conditionSchema), v.maxLength(MAX_CONDITIONS)), []),
    play,
    name: v.exactOptional(nameSchema),
    words: v.exactOptional(lineOf(LONGEST_WORDS)),
  }),
  v.forward(
    v.check(({ shape, when }) => when.every((condition) => suitsShape(condition, shape)), 'notInShape'),
    ['when'],
  ),
  v.forward(
    v.check(({ shape, play }) => playsOf(shape).includes(play), 'notInShape'),
    ['play'],
  ),
);

/** Words with one space between them. */
const spaced = v.pipe(
  v.string(),
  v.maxLength(100),
  v.transform((text) => text.trim().replace(/\s+/g, ' ')),
);

/** Two singles are never a pair, so a pair cannot be what they have to reach. */
const EVERY_CELL = [...CELL_ORDER, ...LOW_CODES.filter((code) => code[0] !== code[1])];

function rowOf(count: number): v.GenericSchema<string> {
  return v.pipe(
    spaced,
    v.check((text) => cellsIn(text).every((cell) => EVERY_CELL.includes(cell)), 'cells'),
    v.check((text) => cellsIn(text).length === count, 'cellCount'),
  );
}

const CARD_CODES = DECK.map(formatCard);

function cardsOf(count: number): v.GenericSchema<string> {
  const fits = (codes: string[]): boolean =>
    codes.length === count && new Set(codes).size === count && codes.every((code) => CARD_CODES.includes(code));
  return v.pipe(
    spaced,
    v.check((text) => fits(text.split(' ')), count === HAND_SIZE ? 'sevenCards' : 'twoCards'),
  );
}

const exampleSchema: v.GenericSchema<unknown, WorkedExample> = v.pipe(
  v.strictObject({ cards: cardsOf(HAND_SIZE), low: cardsOf(2) }),
  v.forward(
    v.check(({ cards, low }) => low.split(' ').every((code) => cards.split(' ').includes(code)), 'twoCards'),
    ['low'],
  ),
);

const rulesSchema = v.pipe(
  v.array(ruleSchema),
  v.maxLength(MAX_RULES),
  v.rawCheck<Rule[]>(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const open = SHAPE_NAMES.find((shape) => !dataset.value.some((rule) => rule.shape === shape && alwaysFits(rule)));
    if (open) addIssue({ message: 'noLastRule', received: open });
  }),
);

const listSchema: v.GenericSchema<unknown, RuleList> = v.strictObject({
  name: nameSchema,
  twoPair: v.pipe(
    v.array(v.unknown()),
    v.length(RANKS.length - 1),
    v.tuple(RANKS.slice(1).map((higher) => rowOf(higher - 2))),
  ),
  quads: rowOf(RANKS.length),
  prefer: v.optional(
    v.pipe(
      v.array(v.strictObject({ made: v.picklist(MADE_KINDS), unless: v.nullable(lowCode) })),
      v.maxLength(MADE_KINDS.length),
    ),
    [],
  ),
  rules: rulesSchema,
  examples: v.optional(v.pipe(v.array(exampleSchema), v.maxLength(MAX_EXAMPLES)), []),
});

export const waySchema: v.GenericSchema<unknown, HouseWay> = v.lazy((way) =>
  typeof way === 'object' && way !== null && 'rules' in way ? listSchema : choicesSchema,
);
