import { t } from '../../../../i18n';
import { ALL_HANDS } from '../../rules/hand-classes';

/** `88,560 hands, about 1 in 1,741`. */
export function howOften(hands: number): string {
  if (hands === 0) return t('paiGow.house.never');
  const every = ALL_HANDS / hands;
  return t('paiGow.house.howOften', { hands, every: every < 10 ? Number(every.toFixed(1)) : Math.round(every) });
}
