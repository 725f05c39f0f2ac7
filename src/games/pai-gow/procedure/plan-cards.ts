import { pick, shuffled, stream, type Random } from '../../../engine/random';
import { DECK, rankOf, type Card } from '../rules/cards';
import { handFor } from '../rules/examples';
import { setHand, type RuleId, type Setting } from '../rules/house-way';
import { highStrength, isFoul, lowStrength } from '../rules/ranking';
import { chance, type Origin } from './chance';
import type { House } from './house';
import { DEALER, PLACES } from './state';

export interface PlannedCards {
  /** Each place's seven cards, whichever stack brings them. */
  readonly hands: readonly (readonly Card[])[];
  /** How the player at each place will set them. */
  readonly settings: readonly (Setting | null)[];
  readonly stub: readonly Card[];
}

/** Most natural hands are one pair or nothing, so a usual table gives the dealer one of these half the time. */
const HARD_RULES: readonly RuleId[] = [
  'two-pair-split',
  'two-pair-split',
  'two-pair-keep',
  'two-pair-keep',
  'two-pair-made',
  'pair-made',
  'pair-made',
  'pair-over-made',
  'no-pair-made',
  'three-pair',
  'trips',
  'three-aces',
  'trips-made',
  'full-house-split',
  'full-house-keep',
  'two-trips',
  'trips-two-pair',
  'quads-keep',
  'quads-split',
  'quads-with-pair',
];

const CARELESS_PLAYERS = 0.2;
const TRIES = 40;

function without(cards: readonly Card[], taken: readonly Card[]): Card[] {
  return cards.filter((card) => !taken.includes(card));
}

function everySetting(cards: readonly Card[]): Setting[] {
  return cards.flatMap((first, i) =>
    cards.slice(i + 1).map((second) => ({ low: [first, second], high: without(cards, [first, second]) })),
  );
}

function dealersHand(random: Random, { scenario }: Origin, house: House): Card[] {
  const hard = scenario.events !== 'quiet' && random() < 0.5 ? pick(random, HARD_RULES) : undefined;
  const rule = scenario.dealerRule ?? hard;
  const planted = rule && handFor(rule, house.way, house.wheel, random);
  return shuffled(random, planted ?? DECK).slice(0, 7);
}

/** A sensibly set hand from `free` whose Low copies `low`, if the cards allow one. */
function copyOf(random: Random, low: readonly Card[], free: readonly Card[], house: House): Setting | null {
  const twins: Card[] = [];
  for (const card of low) {
    const twin = free.find((other) => rankOf(other) === rankOf(card) && !twins.includes(other));
    if (twin === undefined) return null;
    twins.push(twin);
  }
  const rest = without(free, twins);
  for (let i = 0; i < TRIES; i++) {
    const setting = setHand([...twins, ...shuffled(random, rest).slice(0, 5)], house.way, house.wheel);
    if (lowStrength(setting.low) === lowStrength(low)) return setting;
  }
  return null;
}

function foulFrom(random: Random, free: readonly Card[], house: House): Setting | null {
  for (let i = 0; i < TRIES; i++) {
    const cards = shuffled(random, free).slice(0, 7);
    const fouls = everySetting(cards).filter(({ high, low }) => isFoul(high, low, house.wheel));
    if (fouls.length > 0) return pick(random, fouls);
  }
  return null;
}

/** Most players set as the house would. A careless one loads the High hand and forgets the Low. */
function playersSetting(random: Random, cards: readonly Card[], house: House): Setting {
  const { high, low } = setHand(cards, house.way, house.wheel);
  if (random() >= CARELESS_PLAYERS) return { high, low };
  const greedy = everySetting(cards)
    .map((setting) => ({ setting, strength: highStrength(setting.high, house.wheel) }))
    .sort((a, b) => b.strength - a.strength);
  const { setting } = pick(random, greedy.slice(0, 3));
  return isFoul(setting.high, setting.low, house.wheel) ? { high, low } : setting;
}

export function planCards(origin: Origin, house: House, seated: readonly number[], deal: number): PlannedCards {
  const random = stream(origin.seed, 'cards', deal);
  const copy = chance(origin, 'copy', deal);
  const foul = chance(origin, 'foul', deal);

  let dealer = dealersHand(random, origin, house);
  let copied: Setting | null = null;
  for (let i = 0; copy && !copied && i < TRIES; i++) {
    if (i > 0) dealer = dealersHand(random, origin, house);
    copied = copyOf(copy, setHand(dealer, house.way, house.wheel).low, without(DECK, dealer), house);
  }

  const planted = new Map<number, Setting>();
  const unplanted = shuffled(random, seated);
  let free = shuffled(random, without(DECK, dealer));
  const plant = (setting: Setting | null): void => {
    const place = setting ? unplanted.pop() : undefined;
    if (!setting || place === undefined) return;
    planted.set(place, { high: setting.high, low: setting.low });
    free = without(free, [...setting.high, ...setting.low]);
  };
  plant(copied);
  plant(foul && foulFrom(foul, free, house));

  const hands = Array.from({ length: PLACES }, (_, place) => {
    const setting = planted.get(place);
    return place === DEALER ? dealer : setting ? [...setting.high, ...setting.low] : free.splice(0, 7);
  });
  const style = stream(origin.seed, 'settings', deal);
  const settings = hands.map((cards, place) =>
    seated.includes(place) ? (planted.get(place) ?? playersSetting(style, cards, house)) : null,
  );
  return { hands, settings, stub: free };
}
