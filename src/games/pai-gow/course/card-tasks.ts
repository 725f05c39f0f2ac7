import { optionsOf, type MakeTask, type Option } from '../../../engine/idea';
import type { Phrase } from '../../../engine/phrase';
import { between, pick, shuffled, type Random } from '../../../engine/random';
import type { House } from '../procedure/house';
import { ACE, cardOf, DECK, JOKER, parseCards, RANKS, SUIT_NUMBERS, type Card } from '../rules/cards';
import { compare } from '../rules/compare-hands';
import type { Setting } from '../rules/hand-setting';
import { setHand } from '../rules/house-way';
import {
  arrange,
  CATEGORIES,
  categoryOf,
  highStrength,
  isFoul,
  isWheel,
  strengthOf,
  type Category,
  type Wheel,
} from '../rules/ranking';
import { pushesAll } from '../rules/variants';
import { cardRows } from './figures';
import { whyStronger } from './why-stronger';

export const quiz = (name: string, facts?: Phrase['facts']): Phrase => ({ key: `paiGow.quiz.${name}`, facts });

/** The first lessons leave the joker out. */
const PLAIN_DECK = DECK.filter((card) => card !== JOKER);

const GROUP_SIZES: Partial<Record<Category, readonly number[]>> = {
  pair: [2, 1, 1, 1],
  'two-pair': [2, 2, 1],
  'three-of-a-kind': [3, 1, 1],
  'full-house': [3, 2],
  'four-of-a-kind': [4, 1],
};

function firstThat<T>(deal: () => T, fits: (dealt: T) => boolean): T {
  for (;;) {
    const dealt = deal();
    if (fits(dealt)) return dealt;
  }
}

/** Five cards of one kind, without the joker or a low ace. */
function fiveOf(kind: Category, random: Random): Card[] {
  const deal = (): Card[] => {
    const top = between(random, 6, ACE);
    const ranks = kind.startsWith('straight') ? RANKS.slice(top - 6, top - 1) : shuffled(random, RANKS);
    const suit = pick(random, SUIT_NUMBERS);
    return (GROUP_SIZES[kind] ?? [1, 1, 1, 1, 1]).flatMap((size, at) =>
      (kind.endsWith('flush') ? [suit] : shuffled(random, SUIT_NUMBERS).slice(0, size)).map((each) =>
        cardOf(ranks[at] as number, each),
      ),
    );
  };
  return firstThat(deal, (cards) => categoryOf(highStrength(cards, 'lowest')) === kind && !isWheel(cards));
}

function naming(cards: readonly Card[], among: readonly Category[], wheel: Wheel): ReturnType<MakeTask> {
  const kind = categoryOf(highStrength(cards, wheel));
  const kinds = CATEGORIES.filter((each) => each === kind || among.includes(each));
  return {
    ask: quiz('name'),
    figure: cardRows({ cards: arrange(cards, wheel) }),
    options: optionsOf('paiGow.category', kinds, kind),
    why: [quiz(`isA.${kind}`)],
  };
}

/** Name a hand of one of the `dealt` kinds. The `others` are offered too. */
export function nameHand(dealt: readonly Category[], others: readonly Category[]): MakeTask {
  return (random) => ({
    ...naming(fiveOf(pick(random, dealt), random), [...dealt, ...others], 'lowest'),
    varies: true,
  });
}

export function nameThese(cards: string, others: readonly Category[], why: string, { wheel }: House): MakeTask {
  return () => ({ ...naming(parseCards(cards), others, wheel), why: [quiz(why)] });
}

function choosing(hands: readonly (readonly Card[])[], wheel: Wheel, random: Random): Option[] {
  const best = Math.max(...hands.map((cards) => strengthOf(cards, wheel)));
  return shuffled(random, hands).map((cards) => ({
    figure: cardRows({ cards: arrange(cards, wheel) }),
    right: strengthOf(cards, wheel) === best,
  }));
}

/** Tap the stronger of these two hands. */
export function strongerOf(one: string, other: string, { wheel }: House, why?: Phrase): MakeTask {
  const [a, b] = [parseCards(one), parseCards(other)];
  return (random) => ({
    ask: quiz('tapStronger'),
    options: choosing([a, b], wheel, random),
    why: [why ?? whyStronger(a, b, wheel)],
  });
}

/** Tap the stronger of two hands of these kinds. `decider` asks for a pair of hands that it tells apart. */
export function strongerKind(kinds: readonly (readonly [Category, Category])[], decider: string): MakeTask {
  return (random) => {
    const pair = pick(random, kinds);
    const [a, b] = firstThat(
      () => [fiveOf(pair[0], random), fiveOf(pair[1], random)] as const,
      ([one, other]) => new Set([...one, ...other]).size === 10 && tellsApart(one, other, 'lowest') === decider,
    );
    return {
      ask: quiz('tapStronger'),
      options: choosing([a, b], 'lowest', random),
      why: [whyStronger(a, b, 'lowest')],
      varies: true,
    };
  };
}

/** Tap the row that fits. The first is the right one. */
export function tapTheRow(name: string, ...rows: string[]): MakeTask {
  const options = rows.map((row, at) => ({ figure: cardRows({ cards: parseCards(row) }), right: at === 0 }));
  return (random) => ({ ask: quiz(`${name}.ask`), options: shuffled(random, options), why: [quiz(`${name}.why`)] });
}

function split(cards: readonly Card[]): Setting {
  return { high: cards.slice(0, 5), low: cards.slice(5, 7) };
}

/** `decider` is what makes one of the two hands the stronger: see `whyStronger`. */
export function foulOrNot(decider: string, answers: readonly boolean[], { wheel }: House): MakeTask {
  return (random) => {
    const foul = pick(random, answers);
    const setting = firstThat(
      () => split(shuffled(random, PLAIN_DECK)),
      ({ high, low }) => isFoul(high, low, wheel) === foul && tellsApart(high, low, wheel) === decider,
    );
    return {
      ask: quiz('foul.ask'),
      figure: cardRows({ setting }),
      options: optionsOf('paiGow.quiz.foul', ['yes', 'no'], foul ? 'yes' : 'no'),
      why: [whyStronger(setting.high, setting.low, wheel), quiz('foul.why', { case: foul ? 'foul' : 'fine' })],
      varies: true,
    };
  };
}

function tellsApart(one: readonly Card[], other: readonly Card[], wheel: Wheel): unknown {
  return whyStronger(one, other, wheel).facts?.case;
}

/** What the dealer does with the bet of a player who holds one setting against another. */
function settling(player: Setting, dealer: Setting, wheel: Wheel): ReturnType<MakeTask> {
  const { result, high, low, foul } = compare(player, dealer, wheel);
  return {
    ask: quiz('settle.ask'),
    figure: cardRows({ label: quiz('player'), setting: player }, { label: quiz('youDealer'), setting: dealer }),
    options: optionsOf('paiGow.quiz.settle', ['win', 'push', 'lose'], result),
    why: [foul ? quiz('settle.foul') : quiz('settle.why', { high, low, result })],
    more: foul
      ? []
      : (['high', 'low'] as const).flatMap((hand) => [
          quiz(`inHand.${hand}`),
          whyStronger(player[hand], dealer[hand], wheel),
        ]),
  };
}

export function settleThese(player: string, dealer: string, { wheel }: House): MakeTask {
  return () => settling(split(parseCards(player)), split(parseCards(dealer)), wheel);
}

/** Two hands that are set the house way. Neither High is a stronger kind than `strongest`, and nothing is decided by a lower single. */
export function settleHands(
  results: readonly string[],
  { way, wheel, variant }: House,
  strongest: 'pair' | 'two-pair',
): MakeTask {
  return (random) => {
    const wanted = pick(random, results);
    const deal = (): Setting[] => {
      const deck = shuffled(random, PLAIN_DECK);
      return [deck.slice(0, 7), deck.slice(7, 14)].map((cards) => setHand(cards, way, wheel));
    };
    const isSimple = ({ high }: Setting): boolean =>
      CATEGORIES.indexOf(categoryOf(highStrength(high, wheel))) <= CATEGORIES.indexOf(strongest);
    const [player, dealer] = firstThat(deal, (hands) => {
      const [one, other] = hands as [Setting, Setting];
      const { result, high, low } = compare(one, other, wheel);
      const close = (['high', 'low'] as const).some((hand) => tellsApart(one[hand], other[hand], wheel) === 'next');
      const plain =
        !close &&
        high !== 'copy' &&
        low !== 'copy' &&
        !pushesAll([...other.high, ...other.low], { variant, way, wheel });
      return plain && result === wanted && hands.every(isSimple);
    }) as [Setting, Setting];
    return { ...settling(player, dealer, wheel), varies: true };
  };
}
