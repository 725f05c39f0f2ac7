import { buildChecklist, type ChecklistStep, type SlipEntry } from '../../../../engine/checklist';
import { checklist as roundChecklist } from '../../course/checklist';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import { shiftSettingsOf, type Episode } from '../../procedure/shift-settings';
import { SHIFT_MARKS, type ShiftMarkId } from '../procedure/judge';
import type { ShiftStep } from '../procedure/topics';
import { criterionOf, SHIFT_CRITERIA } from './criteria';

type Slips = SlipEntry<ShiftMarkId>[];

function at(episode: Episode, ...marks: (ShiftMarkId | false)[]): Slips {
  return marks.map((mark) => mark && { mark, criterion: criterionOf(episode) });
}

/** For a mark that its step lists for several episodes. */
function atEach(mark: ShiftMarkId, ...episodes: Episode[]): Slips {
  return episodes.map((episode) => ({ mark, criterion: criterionOf(episode), shared: true }));
}

function slipsOf(house: House): Record<ShiftStep, Slips> {
  const { approveFrom, approveColourUp } = shiftSettingsOf(house);
  return {
    opening: at('opening', 'hands-not-cleared', 'signed-uncounted', 'signed-wrong', 'unsigned'),
    'deck-check': at('deck', 'deck-unchecked', 'bad-card-missed'),
    'buy-in': at(
      'buy-in',
      'hand-to-hand',
      'cash-not-shown',
      'silence',
      'wrong-amount',
      approveFrom !== null && 'no-approval',
      'unequal',
      'unproved',
      'cash-dropped-first',
    ),
    exchange: [
      ...(['silence', 'unproved', 'unequal'] as const).flatMap((mark) => atEach(mark, 'cheque-change', 'colour-up')),
      ...at('cheque-change', 'hand-to-hand', 'wrong-call', 'wrong-colours', 'racked-early', 'mixed-tube'),
      ...at('colour-up', approveColourUp && 'no-approval'),
      ...at('foreign', 'foreign-taken'),
      ...at('cash-out', 'cashed-chips'),
    ],
    tips: [...at('tip', 'quiet-tip', 'tip-kept', 'solicited'), ...at('dealer-bet', 'wrong-tip', 'dealer-bet-order')],
    fill: at('fill', 'unproved', 'signed-wrong', 'unsigned', 'wrong-copy', 'racked-early', 'mixed-tube'),
    credit: at('credit', 'unequal', 'unproved', 'signed-wrong', 'unsigned', 'dropped-early'),
    relief: [
      ...at('relief', 'left-mid-round', 'hands-not-cleared', 'not-introduced'),
      ...at('box-change', 'signed-uncounted', 'signed-wrong', 'wrong-copy'),
    ],
    players: [
      ...atEach('not-reported', 'young', 'drunk', 'distressed'),
      ...at('distressed', 'counselled', 'false-alarm'),
    ],
    closing: at('closing', 'signed-uncounted', 'signed-wrong', 'unsigned', 'wrong-copy', 'left-undone'),
  };
}

/** A round's checklist. In a shift, the shift's steps come between the round's and the hand skills, which are last. */
export function checklist(house: House, scenario: Scenario): ChecklistStep[] {
  const round = roundChecklist(house, scenario);
  if (!scenario.shift) return round;
  const shift = buildChecklist({
    house,
    marks: SHIFT_MARKS,
    criteria: SHIFT_CRITERIA,
    lines: [],
    steps: slipsOf(house),
    handSkills: [],
  });
  return [...round.slice(0, -1), ...shift.slice(0, -1), ...round.slice(-1)];
}
