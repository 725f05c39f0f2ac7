import { pick, shuffled, type Random } from '../../../engine/random';
import { DECK, rankOf, type Card } from '../rules/cards';
import { handFor } from '../rules/examples';
import { fortuneHand } from '../rules/fortune';
import { setHand, type RuleId } from '../rules/house-way';
import { highStrength, isFoul, lowStrength } from '../rules/ranking';
import type { Setting } from '../rules/hand-setting';
import { fits, readsPlayer } from '../rules/side-bet';
import { pushesAll } from '../rules/variants';
import type { House } from './house';

const TRIES = 60;
/** About one hand in 57 is a queen-high pai gow, and fewer once a planted hand has taken its cards. */
const PUSH_TRIES = 3000;
const CARELESS_PLAYERS = 0.2;

export function without(cards: readonly Card[], taken: readonly Card[]): Card[] {
  return cards.filter((card) => !taken.includes(card));
}

/** Calls `attempt` until it gives a value, or until the tries run out. */
export function firstSuccess<T>(attempt: () => T | null | undefined | false, tries: number = TRIES): T | null {
  for (let i = 0; i < tries; i++) {
    const found = attempt();
    if (found) return found;
  }
  return null;
}

export function anyHand(random: Random, free: readonly Card[]): Card[] {
  return shuffled(random, free).slice(0, 7);
}

function everySetting(cards: readonly Card[]): Setting[] {
  return cards.flatMap((first, i) =>
    cards.slice(i + 1).map((second) => ({ low: [first, second], high: without(cards, [first, second]) })),
  );
}

export function soundSettings(cards: readonly Card[], { wheel }: House): Setting[] {
  return everySetting(cards).filter(({ high, low }) => !isFoul(high, low, wheel));
}

export function houseSetting(cards: readonly Card[], house: House): Setting {
  const { high, low } = setHand(cards, house.way, house.wheel);
  return { high, low };
}

export function ruleHand(random: Random, rule: RuleId, free: readonly Card[], house: House): Card[] | null {
  const taken = without(DECK, free);
  for (let i = 0; i < TRIES; i++) {
    const cards = handFor(rule, house.way, house.wheel, random);
    if (!cards?.some((card) => taken.includes(card))) return cards;
  }
  return null;
}

export function pushHand(random: Random, free: readonly Card[], house: House): Card[] | null {
  return firstSuccess(() => {
    const cards = anyHand(random, free);
    return pushesAll(cards, house) && cards;
  }, PUSH_TRIES);
}

/** A sensibly set hand whose Low copies `low`, if the free cards allow one. */
export function copyOf(random: Random, low: readonly Card[], free: readonly Card[], house: House): Setting | null {
  const twins: Card[] = [];
  for (const card of low) {
    const twin = free.find((other) => rankOf(other) === rankOf(card) && !twins.includes(other));
    if (twin === undefined) return null;
    twins.push(twin);
  }
  const rest = without(free, twins);
  return firstSuccess(() => {
    const setting = houseSetting([...twins, ...anyHand(random, rest).slice(2)], house);
    return lowStrength(setting.low) === lowStrength(low) && setting;
  });
}

export function foulSetting(random: Random, cards: readonly Card[], house: House): Setting | null {
  const fouls = everySetting(cards).filter(({ high, low }) => isFoul(high, low, house.wheel));
  return fouls.length > 0 ? pick(random, fouls) : null;
}

/** A hand that a player might fold: it fits no line of a side bet. It has no pair, unless a bet pays on a pai gow. */
export function poorHand(random: Random, free: readonly Card[], house: House): Card[] | null {
  const lines = (house.sideBets ?? []).filter(readsPlayer).flatMap((bet) => bet.lines);
  const fewestRanks = lines.some(({ when }) => when.some(({ hand }) => hand === 'pai-gow')) ? 6 : 7;
  return firstSuccess(() => {
    const cards = anyHand(random, free);
    if (new Set(cards.map(rankOf)).size < fewestRanks || fortuneHand(cards)) return null;
    return lines.some((line) => fits(line, { cards, setting: houseSetting(cards, house) })) ? null : cards;
  });
}

/**
 * Most players set as the house would. A careless one makes the High hand as strong as possible, and ignores the Low.
 */
export function playersSetting(random: Random, cards: readonly Card[], house: House): Setting {
  if (random() >= CARELESS_PLAYERS) return houseSetting(cards, house);
  const greedy = everySetting(cards)
    .map((setting) => ({ setting, strength: highStrength(setting.high, house.wheel) }))
    .sort((a, b) => b.strength - a.strength);
  const { setting } = pick(random, greedy.slice(0, 3));
  return isFoul(setting.high, setting.low, house.wheel) ? houseSetting(cards, house) : setting;
}
