import { t } from '../../../../i18n';
import type { House } from '../../procedure/house';
import { WAY_NAMES, WAYS } from '../../rules/built-in-house-ways';

/** The house with each built-in way in place of its own. */
export function builtInWaysFor(house: House): Record<string, House> {
  return Object.fromEntries(
    WAY_NAMES.map((way) => [`way-${way}`, { ...house, name: t('paiGow.editor.builtInWay', { way }), way: WAYS[way] }]),
  );
}
