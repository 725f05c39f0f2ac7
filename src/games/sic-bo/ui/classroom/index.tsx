import { chipSetFigure } from '../../../../engine/chip-ideas';
import { chipSetOf } from '../../../../engine/chips';
import type { ClassroomUi } from '../../../../game-api/classroom-ui';
import { t, tDynamic } from '../../../../i18n';
import { ChipsPicture } from '../../../../play/chips/chips-picture';
import { Dice } from '../../../../ui/dice';
import { questionAt, type Shown } from '../../course/worksheet';
import type { House } from '../../procedure/house';
import type { SicBoMove } from '../../procedure/phases';
import type { Scenario } from '../../procedure/scenario';
import type { SicBoState } from '../../procedure/state';
import '../../words/en/classroom';

function layoutText({ layout, bets }: House): string {
  return bets ? t('sicBo.sheet.layout.own', { bets }) : t(`sicBo.sheet.layout.${layout}`);
}

export const classroomUi: ClassroomUi<House, Scenario, SicBoState, SicBoMove, Shown> = {
  questionAt,
  Picture: ({ shown }) =>
    'chips' in shown ? <ChipsPicture figure={shown.chips} set={shown.set} /> : <Dice faces={shown} />,
  Instructions: ({ drill, house }) => (
    <>
      <p>
        {tDynamic(`sicBo.sheet.how.${drill}`)} {drill === 'winners' && layoutText(house)}
      </p>
      {drill === 'read-stack' && <ChipsPicture figure={chipSetFigure(chipSetOf(house))} set={chipSetOf(house)} />}
    </>
  ),
};
