import type { HouseUi } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { playersMayBank, type House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import { failedExamples } from '../../rules/worked-examples';
import { wayName } from '../shared/house-way-text';
import { builtInWaysFor } from './built-in-ways';
import { Card } from './card';
import { Comparison } from './comparison';
import { Editor } from './editor';
import '../../words/en';
import '../../words/en/dealing-house';
import '../../words/en/house';
import '../../words/en/money-house';
import '../../words/en/way-editor';
import '../shared/rules.css';
import './house.css';
import './way-editor.css';

function describe(house: House): string {
  return [
    t('paiGow.house.summary.way', { name: wayName(house.way) }),
    house.cardByCard ? t('paiGow.house.summary.cardByCard') : t(`paiGow.house.summary.head.${house.head}`),
    t('paiGow.house.summary.delivery', { delivery: house.delivery }),
    ...(['shoe', 'cardByCard', 'generator'] as const).flatMap((way) =>
      house[way] ? t(`paiGow.house.summary.${way}`) : [],
    ),
    t('paiGow.house.summary.limits', house.limits),
    ...(house.variant === 'standard' ? [] : [t(`choice.variant.${house.variant}.name`)]),
    ...(house.sideBets ?? []).map(({ name }) => name),
    ...(playersMayBank(house) ? [] : [t('paiGow.house.summary.noBanking')]),
  ].join(t('dot'));
}

function saveWarning(house: House): string | null {
  const count = failedExamples(house).length;
  return count > 0 ? t('paiGow.editor.examples.saveWarning', { count }) : null;
}

export const paiGowHouseUi: HouseUi<House> = {
  rules: houseRules,
  describe,
  saveWarning,
  variations: builtInWaysFor,
  Editor,
  Comparison,
  Card,
};
