import { chipsFigure, sumOptions } from '../../../../engine/chip-ideas';
import { chipSetOf, stackValue } from '../../../../engine/chips';
import { optionsOf, type MakeTask } from '../../../../engine/idea';
import type { Cents } from '../../../../engine/money';
import type { Facts, Phrase } from '../../../../engine/phrase';
import { between, pick, shuffled } from '../../../../engine/random';
import { cardRows } from '../../course/figures';
import type { House } from '../../procedure/house';
import { formatCard } from '../../rules/cards';
import { cashFor, dayIn } from '../procedure/guests';
import { linesFor } from '../procedure/papers';
import { LEGAL_AGE } from '../procedure/players';
import { NEW_DECK } from '../procedure/new-deck';
import type { Paper } from '../procedure/state';
import { shiftFigure } from './figures';
import { stepsOf, type Routine } from './steps';

const SUIT_SIZE = 13;
const RUN_SIZE = 7;

function words(key: string, facts: Facts = {}): Phrase {
  return { key: `paiGow.shiftTask.${key}`, facts };
}

export function putInOrder(routine: Routine, house: House): MakeTask {
  const steps = stepsOf(routine, house);
  return (random) => {
    const mixed = shuffled(random, [...steps.keys()]);
    const offered = mixed.every((step, at) => step === at) ? mixed.toReversed() : mixed;
    return { ask: words('order.ask'), figure: shiftFigure({ kind: 'steps', steps, offered }) };
  };
}

/** The slip has one of these errors, or `none`. */
export function checkSlip(
  kind: Paper['kind'],
  errors: readonly ('none' | 'table' | 'line' | 'total')[],
  house: House,
): MakeTask {
  const chips = chipSetOf(house).slice(1, 4);
  return (random) => {
    const counted = Object.fromEntries(chips.map(({ value }) => [value, 20 * between(random, 1, 3)]));
    const [table, error, { value: chip }] = [between(random, 12, 48), pick(random, errors), pick(random, chips)];
    const truth = linesFor(counted);
    const over = linesFor({ ...counted, [chip]: (counted[chip] ?? 0) + 10 });
    const written = error === 'line' ? over : error === 'total' ? { ...truth, total: over.total } : truth;
    const paper: Paper = { id: 'original', kind, table: table + Number(error === 'table'), ...written, signed: [] };
    const is = error === 'line' ? chip * (counted[chip] ?? 0) : truth.total;
    const sums = error === 'table' ? { says: paper.table, is: table } : { says: is + 10 * chip, is };
    return {
      ask: words('slip.ask'),
      figure: shiftFigure({ kind: 'paper', paper, table, counted }),
      options: optionsOf('paiGow.shiftTask.slip', ['sign', 'floor'], error === 'none' ? 'sign' : 'floor'),
      why: [{ key: 'paiGow.shiftHint.paper.answer', facts: { case: error, chip, ...sums } }],
      varies: true,
    };
  };
}

/** Seven cards of one suit from a new deck, with one left out between them. */
export const findMissing: MakeTask = (random) => {
  const first = between(random, 0, 3) * SUIT_SIZE + between(random, 0, SUIT_SIZE - RUN_SIZE - 1);
  const run = NEW_DECK.cards.slice(first, first + RUN_SIZE + 1);
  const offered = shuffled(random, run.slice(1, -1)).slice(0, 4);
  const missing = pick(random, offered);
  return {
    ask: words('deck.ask'),
    figure: cardRows({ cards: run.filter((card) => card !== missing) }),
    options: offered.map((card) => ({
      label: words('deck.card', { card: [formatCard(card)] }),
      right: card === missing,
    })),
    why: [words('deck.why', { card: [formatCard(missing)] })],
    varies: true,
  };
};

/** The player names more than is there, or the right sum. */
export function countCash(house: House, short: boolean): MakeTask {
  return (random) => {
    const notes = cashFor(random, house);
    const [sum, note] = [stackValue(notes), Math.min(...notes)];
    const claimed = short ? sum + note : sum;
    const below = between(random, 0, 2);
    return {
      ask: words('cash.ask', short ? { case: 'claimed', claimed } : {}),
      figure: shiftFigure({ kind: 'cash', notes }),
      options: sumOptions(
        sum,
        [0, 1, 2, 3].map((step) => sum + (step - below) * note),
      ),
      why: [words('cash.why', { sum })],
      varies: true,
    };
  };
}

/** One chip, for chips of a smaller value that makes it exactly. */
export function changeAChip(house: House): MakeTask {
  const values = chipSetOf(house).map(({ value }) => value);
  const pairs = values.flatMap((large) =>
    values
      .filter((small) => small < large && large % small === 0 && large / small <= 5)
      .map((small) => ({ large, small })),
  );
  return (random) => {
    const { large, small } = pick(random, pairs);
    const [count, below] = [large / small, between(random, 0, Math.min(2, large / small - 1))];
    return {
      ask: words('change.ask'),
      figure: chipsFigure({ chips: [large] }),
      options: [0, 1, 2].map((step) => ({
        figure: chipsFigure({ chips: Array<Cents>(count + step - below).fill(small) }),
        right: step === below,
      })),
      why: [words('change.why', { number: count, small, large })],
      varies: true,
    };
  };
}

export const readIdentity: MakeTask = (random) => {
  const year = between(random, 2027, 2032);
  const years = LEGAL_AGE + pick(random, [-3, -2, 2, 3]);
  const answer = years > LEGAL_AGE ? 'play' : 'floor';
  return {
    ask: words('age.ask'),
    figure: shiftFigure({ kind: 'identity', born: dayIn(random, year - years), today: dayIn(random, year) }),
    options: optionsOf('paiGow.shiftTask.age', ['play', 'floor'], answer),
    why: [words('age.why', { case: answer, year: year - years + LEGAL_AGE, age: LEGAL_AGE })],
    varies: true,
  };
};
