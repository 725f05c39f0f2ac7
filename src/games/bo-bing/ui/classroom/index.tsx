import type { ClassroomUi } from '../../../../game-api/classroom-ui';
import { t, tDynamic } from '../../../../i18n';
import { Dice } from '../../../../ui/dice';
import { questionAt, type Shown } from '../../course/worksheet';
import type { House } from '../../procedure/house';
import type { BoBingMove } from '../../procedure/phases';
import type { Scenario } from '../../procedure/scenario';
import type { BoBingState } from '../../procedure/state';
import '../../words/en/classroom';

export const classroomUi: ClassroomUi<House, Scenario, BoBingState, BoBingMove, Shown> = {
  questionAt,
  Picture: ({ shown }) =>
    shown.map(({ faces, player }, i) => (
      <div key={i} class="worksheet-row">
        {player !== undefined && <small>{t('boBing.sheet.player', { player })}</small>}
        <Dice faces={faces} />
      </div>
    )),
  Instructions: ({ drill }) => <p>{tDynamic(`boBing.sheet.how.${drill}`)}</p>,
};
