import type { HouseUi } from '../../../../game-api/house-ui';
import { addWords, t } from '../../../../i18n';
import { house as words } from '../../words/en/house';
import type { House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import '../../words';
import { Card } from './card';
import { Comparison } from './comparison';
import { Editor } from './editor';
import './house.css';

addWords('sicBo', words, 'games/sic-bo/house');

function summarise(house: House): string {
  return [
    t(`sicBo.house.field.layout.${house.layout}`),
    t('sicBo.house.triplePays', { odds: house.pays.lines.triple.odds }),
    t(`sicBo.house.field.shaker.${house.shaker}`),
    t(`sicBo.house.field.voidRule.${house.voidRule}`),
  ].join(t('dot'));
}

const typed: HouseUi<House> = { rules: houseRules, summarise, Editor, Comparison, Card };

// The shared screens hand back only houses that came from this kit, which their types cannot say.
export const houseUi = typed as unknown as HouseUi;
