import type { HouseUi } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import type { House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import { oddsFacts } from '../../procedure/spot-facts';
import { hasBet, spotsOf } from '../../rules/bets';
import { ratioOf } from '../../rules/odds';
import { Card } from './card';
import { Comparison } from './comparison';
import { Editor } from './editor';
import '../../words/en/house';
import '../../words/en';
import './house.css';

function describe(house: House): string {
  return [
    t(`sicBo.house.field.layout.${house.bets ? 'own' : house.layout}`, { spots: spotsOf(house).length }),
    ...(hasBet(house, 'triple')
      ? [t('sicBo.house.triplePays', oddsFacts([ratioOf(house.pays.lines.triple.odds)]))]
      : []),
    t(`sicBo.house.field.shaker.${house.shaker}`),
    t(`sicBo.house.field.voidRule.${house.voidRule}`),
  ].join(t('dot'));
}

export const sicBoHouseUi: HouseUi<House> = { rules: houseRules, describe, Editor, Comparison, Card };
