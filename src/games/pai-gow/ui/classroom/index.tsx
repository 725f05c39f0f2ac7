import type { VNode } from 'preact';
import { chipSetFigure } from '../../../../engine/chip-ideas';
import { chipSetOf } from '../../../../engine/chips';
import type { ClassroomUi } from '../../../../game-api/classroom-ui';
import { t, tDynamic } from '../../../../i18n';
import { ChipsPicture } from '../../../../play/chips/chips-picture';
import { setCards } from '../../course/exercises';
import { questionAt } from '../../course/worksheet';
import type { House } from '../../procedure/house';
import { commissionFacts } from '../../procedure/house-facts';
import type { PaiGowMove } from '../../procedure/phases';
import type { Scenario } from '../../procedure/scenario';
import { BET_TOPICS } from '../../procedure/side-bet-settings';
import type { PaiGowState } from '../../procedure/state';
import { COMMON_FORTUNE, FORTUNE_HANDS } from '../../rules/fortune';
import { episodeQuestion, type ShiftShown } from '../../shift/course/worksheet';
import { isShift } from '../../shift/procedure/state';
import { isShiftStep } from '../../shift/procedure/topics';
import { ShiftPicture } from '../shift/learning/figure';
import { HandAnswer, handInLink } from './hand-answer';
import { Picture } from './picture';
import { SideBetInstructions } from './side-bet-instructions';
import './classroom.css';
import '../../words/en/classroom';

/** Their sheets may be printed without colour, so they begin with each chip's pattern. */
const CHIP_DRILLS = ['read-stack', 'chip-commission'];

function Instructions({ drill, house }: { drill: string; house: House }): VNode {
  if (isShiftStep(drill)) return <p>{t('paiGow.shiftSheet.how')}</p>;
  const topic = BET_TOPICS.find((each) => each === drill);
  if (topic) return <SideBetInstructions topic={topic} house={house} />;
  const { pays } = house.fortune ?? COMMON_FORTUNE;
  return (
    <>
      <p>{tDynamic(`paiGow.sheet.how.${drill}`, commissionFacts(house))}</p>
      {drill === 'results' && house.variant !== 'standard' && (
        <p>{t('paiGow.sheet.variant', { name: tDynamic(`choice.variant.${house.variant}.name`, {}, 'pai-gow') })}</p>
      )}
      {CHIP_DRILLS.includes(drill) && <ChipsPicture figure={chipSetFigure(chipSetOf(house))} set={chipSetOf(house)} />}
      {drill === 'fortune' && (
        <dl class="sheet-pays">
          {FORTUNE_HANDS.filter((hand) => pays[hand].odds > 0).map((hand) => (
            <div key={hand}>
              <dt>{t(`paiGow.screens.side.hands.${hand}`)}</dt>
              <dd>{t('paiGow.screens.side.toOne', pays[hand])}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

export const classroomUi: ClassroomUi<House, Scenario, PaiGowState, PaiGowMove, ShiftShown> = {
  questionAt: (at) => (isShift(at.state) ? episodeQuestion(at.state) : questionAt(at)),
  Picture: ({ shown }) => (shown.figure ? <ShiftPicture figure={shown.figure} /> : <Picture shown={shown} />),
  Instructions,
  hands: {
    exercise(hand) {
      const cards = handInLink(hand);
      return () => setCards(cards);
    },
    Answer: HandAnswer,
  },
};
