import { playersMayBank, type House } from './house';
import type { Incident, Scenario } from './scenario';

/** How a house gets the cards to the seven places, with one kind of shuffle. */
export interface Method {
  /** The hands are made as `stacks` in a row, as `packets` by the machine, or of single `cards` at their places. */
  readonly hands: 'stacks' | 'packets' | 'cards';
  /** What gives the number that is counted. */
  readonly number: 'dice' | 'generator' | 'machine';
  readonly shoe: boolean;
  /** The machine shuffles, and gives back the whole deck. */
  readonly shuffler: boolean;
  readonly twoDecks: boolean;
}

export function methodFor(house: House, shuffle: Scenario['shuffle']): Method {
  const byMachine = shuffle === 'machine';
  const packets = byMachine && !house.machineShufflesOnly;
  return {
    hands: packets ? 'packets' : house.cardByCard ? 'cards' : 'stacks',
    number: packets ? 'machine' : house.generator ? 'generator' : 'dice',
    shoe: !byMachine && house.shoe === true,
    shuffler: byMachine && !packets,
    twoDecks: byMachine && house.twoDecks === true,
  };
}

interface Round {
  readonly house: House;
  readonly scenario: Pick<Scenario, 'shuffle'>;
}

export function methodOf({ house, scenario }: Round): Method {
  return methodFor(house, scenario.shuffle);
}

export function usesDice(round: Round): boolean {
  return methodOf(round).number === 'dice';
}

export function dealsStacks(round: Round): boolean {
  return methodOf(round).hands === 'stacks';
}

export function dealsCardByCard(round: Round): boolean {
  return methodOf(round).hands === 'cards';
}

export function dealsPackets(round: Round): boolean {
  return methodOf(round).hands === 'packets';
}

/** The `case` that picks the words for where the number comes from. */
export function numberCase(round: Round): 'hand' | 'generator' | 'machine' {
  const { number } = methodOf(round);
  return number === 'dice' ? 'hand' : number;
}

export function hasDice({ generator }: House): boolean {
  return !generator;
}

export function hasStacks({ cardByCard }: House): boolean {
  return !cardByCard;
}

/** Whether a deck comes out of the machine besides going in. */
export function changesDeckInMachine({ machineShufflesOnly, twoDecks }: House): boolean {
  return machineShufflesOnly === true || twoDecks === true;
}

export function offersBank(house: House): boolean {
  return house.offerBank === true && playersMayBank(house);
}

export function closesBeforeStacks(house: House): boolean {
  return house.closeBetsFirst === true && hasStacks(house);
}

/** Whether the betting is closed before the dealer's first card, so that a late bet comes in the middle of the deal. */
export function closesBeforeCards(house: House, shuffle: Scenario['shuffle']): boolean {
  const { hands } = methodFor(house, shuffle);
  return hands === 'cards' || (hands === 'stacks' && closesBeforeStacks(house));
}

/** False for an incident that needs something which this round does not have, such as dice. */
export function canHappen(incident: Incident, house: House, shuffle: Scenario['shuffle']): boolean {
  const { hands, number } = methodFor(house, shuffle);
  switch (incident) {
    case 'bad-throw':
    case 'die-out':
    case 'die-touched':
    case 'lid-reach':
      return number === 'dice';
    case 'named-head':
      return hands === 'stacks';
    case 'card-exposed':
      return hands !== 'packets';
    case 'jam':
    case 'machine-count':
      return shuffle === 'machine';
    default:
      return true;
  }
}
