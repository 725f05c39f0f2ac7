import { buildChecklist, type ChecklistStep } from '../../../engine/checklist';
import { isTournament, type House } from '../procedure/house';
import { MARKS } from '../procedure/phases';
import { describeProcedure } from './describe';
import { rubric } from './rubric';

/** What a supervisor watches for when this house's game is run at a real table. */
export function checklist(house: House): ChecklistStep[] {
  const tournament = isTournament(house);
  return buildChecklist({
    house,
    marks: MARKS,
    criteria: rubric.criteria,
    lines: describeProcedure(house),
    steps: {
      start: [tournament && 'started-early', 'wrong-starter'],
      turn: ['wrong-turn'],
      call: ['wrong-call', 'call-missed', 'needless-call'],
      prize: ['wrong-prize', 'prize-missed', { mark: 'wrong-prize', criterion: 'no-prize', shared: true }],
      zhuangyuan: ['wrong-holder'],
      forfeit: ['void-missed', 'wrong-forfeit', { mark: 'wrong-forfeit', case: 'missed' }],
      'throw-off': [
        tournament && { mark: 'wrong-end', case: 'throw-off' },
        ...(['wrong-turn', 'wrong-holder', 'wrong-prize'] as const).map((mark) => ({ mark, criterion: 'throw-off' })),
      ],
      end: ['wrong-end', { mark: 'wrong-end', case: 'played' }, tournament && 'wrong-gift', 'wrong-winner'],
    },
    handSkills: ['dice-handled', 'unguarded', 'voice', 'slow'],
  });
}
