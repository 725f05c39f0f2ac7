import type { HouseUi } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import type { House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import { Card } from './card';
import { Comparison } from './comparison';
import { Editor } from './editor';
import '../../words/en/house';
import '../../words/en';
import './house.css';

function describe(house: House): string {
  return [
    t(`sicBo.house.field.layout.${house.layout}`),
    t('sicBo.house.triplePays', { odds: house.pays.lines.triple.odds }),
    t(`sicBo.house.field.shaker.${house.shaker}`),
    t(`sicBo.house.field.voidRule.${house.voidRule}`),
  ].join(t('dot'));
}

export const sicBoHouseUi: HouseUi<House> = { rules: houseRules, describe, Editor, Comparison, Card };
