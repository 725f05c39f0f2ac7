import type { HouseUi } from '../../../../game-api/house-ui';
import { addWords, t } from '../../../../i18n';
import { boBing } from '../../words/en';
import { frame } from '../../words/en/frame';
import { house as words } from '../../words/en/house';
import { isTournament, skipsAfterOut, type House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import { Card } from './card';
import { Comparison } from './comparison';
import { Editor } from './editor';

addWords('boBing', boBing, 'games/bo-bing/index');
addWords('', frame, 'games/bo-bing/frame');
addWords('boBing', words, 'games/bo-bing/house');

function summarise(house: House): string {
  const { rules, minutes } = house;
  const time = minutes === null ? t('boBing.house.summary.untimed') : t('boBing.house.summary.timed', { minutes });
  const out = t(`boBing.house.summary.${skipsAfterOut(house) ? 'skips' : 'plays'}`);
  return [t(`boBing.house.rules.${rules}`), isTournament(house) ? time : out].join(t('dot'));
}

const typed: HouseUi<House> = { rules: houseRules, summarise, Editor, Comparison, Card };

// The shared screens hand back only houses that came from this kit, which their types cannot say.
export const houseUi = typed as unknown as HouseUi;
