import { buildChecklist, type ChecklistStep } from '../../../engine/checklist';
import { pressesDue, type House } from '../procedure/house';
import { MARKS } from '../procedure/phases';
import { describeChips, describeProcedure } from './describe';
import { rubric } from './rubric';

/** What a supervisor watches for when this house's round is dealt at a real table. */
export function checklist(house: House): ChecklistStep[] {
  return buildChecklist({
    house,
    marks: MARKS,
    criteria: rubric.criteria,
    lines: [...describeProcedure(house), ...describeChips(house)],
    steps: {
      cover: [{ mark: 'winner-unpaid', criterion: 'unpaid-winner' }, 'clasp-open'],
      shake: ['shaken-uncovered', pressesDue(house) > 1 && 'too-few-presses', 'shaken-again'],
      open: ['opened-early', 'lid-early', house.sign === 'called' && 'call-missed'],
      limits: ['over-limit', 'void-rule', 'not-restacked', house.callHighChips === true && 'high-chip-call'],
      bell: ['no-bell', 'late-bet', 'call-missed'],
      read: ['bad-throw-read', 'good-throw-voided'],
      result: ['wrong-announcement', 'wrong-key', 'settled-early', 'call-missed'],
      take: ['winner-taken', 'loser-left'],
      pay: ['wrong-pay', 'loser-paid', 'paid-early', 'winner-unpaid', 'tossed-chips', 'conversion'],
      calls: ['needless-call'],
    },
    handSkills: ['dice-handled', 'hands-not-cleared', 'unguarded', 'fumble', 'chips-not-proved', 'voice', 'slow'],
  });
}
