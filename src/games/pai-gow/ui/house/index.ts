import type { HouseUi } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { playersMayBank, type House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import { wayName } from '../shared/house-way-text';
import { Card } from './card';
import { Comparison } from './comparison';
import { Editor } from './editor';
import '../../words/en';
import '../../words/en/house';
import '../shared/rules.css';
import './house.css';

function describe(house: House): string {
  return [
    t('paiGow.house.summary.way', { name: wayName(house.way) }),
    t(`paiGow.house.summary.head.${house.head}`),
    t('paiGow.house.summary.delivery', { delivery: house.delivery }),
    t('paiGow.house.summary.limits', house.limits),
    ...(house.variant === 'standard' ? [] : [t(`choice.variant.${house.variant}.name`)]),
    ...(playersMayBank(house) ? [] : [t('paiGow.house.summary.noBanking')]),
  ].join(t('dot'));
}

export const paiGowHouseUi: HouseUi<House> = { rules: houseRules, describe, Editor, Comparison, Card };
