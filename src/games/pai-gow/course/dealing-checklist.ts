import type { SlipEntry } from '../../../engine/checklist';
import type { House } from '../procedure/house';
import { closesBeforeStacks, methodFor } from '../procedure/method';
import type { MarkId } from '../procedure/phases';
import type { Scenario } from '../procedure/scenario';
import type { CriterionId } from './criteria';

type Slips = SlipEntry<MarkId, CriterionId>[];

const DELIVERY: Slips = ['wrong-seat', 'delivery-order', 'late-bet'];

function stubSlips({ stubSearch }: House): Slips {
  const search = stubSearch ? ['unfinished', 'hand', 'deck'] : [];
  return [
    'stub-not-shown',
    { mark: 'stub-not-shown', case: 'left' },
    'stub-ignored',
    ...search.map((each) => ({ mark: 'stub-search', case: each }) as const),
  ];
}

function numberSlips(house: House, dice: boolean): Record<string, Slips> {
  if (!dice) return { read: ['generator-early', { mark: 'wrong-total', case: 'generator' }, 'call-missed'] };
  const call = !closesBeforeStacks(house) && 'call-missed';
  return {
    shake: ['too-few-shakes', house.shakes.max !== null && 'too-many-shakes', 'cup-handover', call],
    read: ['wrong-total', 'bad-throw-read', 'good-throw-voided', 'dice-tampered', 'lid-reach', 'call-missed'],
  };
}

/** The slips at each step from the shuffle to the last hand, in the order in which this house takes the steps. */
export function dealingSlips(house: House, shuffle: Scenario['shuffle']): Record<string, Slips> {
  const { hands, number, shoe, shuffler, twoDecks } = methodFor(house, shuffle);
  const dice = number === 'dice';
  const stub = stubSlips(house);
  if (hands === 'packets') {
    return {
      shuffle: ['shuffle-order'],
      load: ['machine-fault', twoDecks && { mark: 'machine-deck', case: 'early' }, 'call-missed'],
      read: [{ mark: 'wrong-total', case: 'machine' }, 'call-missed'],
      deliver: [...DELIVERY, 'machine-fault'],
      stub: [...stub, 'stub-early'],
    };
  }
  const opening: Record<string, Slips> = {
    shuffle: ['shuffle-order', shoe && 'shoe-skipped'],
    load: shuffler ? ['machine-fault', { mark: 'machine-deck', case: twoDecks ? 'same' : 'skipped' }] : [],
  };
  const early = { mark: 'wrong-seat', case: dice && hands === 'stacks' ? 'early' : 'noNumber' } as const;
  const deliver: Slips = [...DELIVERY, early, dice && 'cup-closed-early'];
  const cup: Slips = [dice && 'cup-not-away'];
  if (hands === 'cards')
    return { ...opening, ...numberSlips(house, dice), deliver: [...deliver, 'exposed-card'], stub, cup };
  return {
    ...opening,
    deal: [closesBeforeStacks(house) && 'call-missed', 'deal-direction', 'misdeal', 'exposed-card'],
    stub,
    'head-tail': ['head-tail', dice && { mark: 'head-tail', case: 'early' }],
    ...numberSlips(house, dice),
    deliver,
    cup,
  };
}
