import type { HouseUi } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { isTournament, skipsAfterOut, type House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import { Card } from './card';
import { Comparison } from './comparison';
import { Editor } from './editor';
import '../../words/en';
import '../../words/en/rewordings';
import '../../words/en/house';

function describe(house: House): string {
  const { rules, minutes } = house;
  const time = minutes === null ? t('boBing.house.summary.untimed') : t('boBing.house.summary.timed', { minutes });
  const out = t(`boBing.house.summary.${skipsAfterOut(house) ? 'skips' : 'plays'}`);
  const count = house.customs?.length ?? 0;
  const customs = count > 0 ? [t('boBing.house.summary.customs', { count })] : [];
  return [t(`boBing.house.rules.${rules}`), isTournament(house) ? time : out, ...customs].join(t('dot'));
}

export const boBingHouseUi: HouseUi<House> = { rules: houseRules, describe, Editor, Comparison, Card };
