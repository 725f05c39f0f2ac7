import { buildChecklist, type ChecklistStep, type SlipEntry } from '../../../engine/checklist';
import { playersMayBank, takesCommission, type House } from '../procedure/house';
import { methodFor, offersBank } from '../procedure/method';
import { MARKS } from '../procedure/phases';
import type { Scenario } from '../procedure/scenario';
import { whenBanked } from '../procedure/side-bet-settings';
import { CRITERIA, type CriterionId } from './criteria';
import { dealingSlips } from './dealing-checklist';
import { describeBanking, describeProcedure } from './describe';
import { describeChips } from './describe-chips';
import { listedBetSlips, SENSOR_SLIPS } from './side-bet-exams';

type MarkId = keyof typeof MARKS;
type Slips = SlipEntry<MarkId, CriterionId>[];

const variants = (mark: MarkId, ...cases: string[]): Slips => cases.map((each) => ({ mark, case: each }));
const at = (mark: MarkId, ...criteria: CriterionId[]): Slips =>
  criteria.map((criterion) => ({ mark, criterion, shared: true }));

function settling(house: House): Record<string, Slips> {
  const commission = takesCommission(house);
  const onNet = (variant: string): Slips[number] => ({ mark: 'wrong-pay', case: variant, criterion: 'bank-net' });
  return {
    'bank-hand': [
      'banker-first',
      'banker-foul',
      ...at('wrong-result', 'house-result'),
      playersMayBank(house) && 'bank-hand-left',
    ],
    settle: [
      ...at('wrong-result', 'win', 'loss', 'push', 'copy', 'foul', 'push-hand', 'fold'),
      'wrong-pay',
      ...(commission ? variants('wrong-pay', 'commission', 'missed') : variants('wrong-pay', 'unowed')),
      ...variants('wrong-result', 'unopened'),
      { mark: 'wrong-result', case: 'rack', criterion: 'pool' },
      ...variants('fold', 'opened'),
      { mark: 'fold', case: 'uncounted', severity: 'minor' },
      'settle-order',
      'tossed-chips',
      'conversion',
      commission && 'commission-way',
    ],
    'side-bets': [...at('wrong-result', 'fortune'), ...at('wrong-pay', 'fortune', 'envy'), ...listedBetSlips(house)],
    'bank-net': [
      ...(takesCommission(whenBanked(house)) ? ['net', 'netMissed'] : ['netUnowed']).map(onNet),
      onNet('netEarly'),
      { mark: 'wrong-result', case: 'pool', criterion: 'bank-net' },
    ],
    gather: variants('wrong-result', 'unsettled'),
  };
}

/** What a supervisor watches for when this house's round is dealt with real cards. */
export function checklist(house: House, { shuffle }: Scenario): ChecklistStep[] {
  return buildChecklist({
    house,
    marks: MARKS,
    criteria: CRITERIA,
    lines: [...describeProcedure(house, shuffle), ...describeChips(house), ...describeBanking(house)],
    steps: {
      bets: [
        'bets-not-down',
        'bet-outside-limits',
        'not-restacked',
        house.callHighChips === true && 'high-chip-call',
        'envy-button',
        ...SENSOR_SLIPS,
      ],
      bank: [
        ...variants('bank-request', 'ignored', 'refused'),
        ...(offersBank(house)
          ? variants('bank-offer', 'missed', 'order', 'forced')
          : variants('bank-request', 'offered')),
        'bank-allowed',
        'house-bet',
      ],
      ...dealingSlips(house, shuffle),
      dragon: ['dragon-hand', ...variants('dragon-hand', 'missed')],
      'dead-hands': [
        { mark: 'dead-hand', case: 'left', severity: 'minor' },
        ...variants('dead-hand', 'opened', 'live'),
      ],
      set: ['house-way', 'opened-early', 'help-ignored', 'banker-early'],
      ...settling(house),
      calls: ['needless-call'],
    },
    handSkills: [
      'flash',
      ...(methodFor(house, shuffle).number === 'dice' ? (['dice-handled'] as const) : []),
      'hands-not-cleared',
      'unguarded',
      'fumble',
      'chips-not-proved',
      'voice',
      'slow',
    ],
  });
}
