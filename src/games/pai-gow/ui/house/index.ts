import type { HouseUi } from '../../../../game-api/house-ui';
import { addWords, t } from '../../../../i18n';
import { paiGow } from '../../words/en';
import { house as words } from '../../words/en/house';
import { playersMayBank, type House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import '../shared/rules.css';
import { wayName } from '../shared/way-words';
import { Card } from './card';
import { Comparison } from './comparison';
import { Editor } from './editor';
import './house.css';

addWords('paiGow', paiGow, 'games/pai-gow/index');
addWords('paiGow.house', words, 'games/pai-gow/house');

function summarise(house: House): string {
  return [
    t('paiGow.house.summary.way', { name: wayName(house.way) }),
    t(`paiGow.house.summary.head.${house.head}`),
    t('paiGow.house.summary.delivery', { delivery: house.delivery }),
    t('paiGow.house.summary.limits', house.limits),
    ...(house.variant === 'standard' ? [] : [t(`choice.variant.${house.variant}.name`)]),
    ...(playersMayBank(house) ? [] : [t('paiGow.house.summary.noBanking')]),
  ].join(t('dot'));
}

const typed: HouseUi<House> = { rules: houseRules, summarise, Editor, Comparison, Card };

// The shared screens hand back only houses that came from this kit, which their types cannot say.
export const houseUi = typed as unknown as HouseUi;
