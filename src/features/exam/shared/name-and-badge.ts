import type { Identity } from '../../../certify/identity';
import { t } from '../../../i18n';

export function nameAndBadge({ name, badge }: Identity): string {
  return badge ? name + t('dot') + badge : name;
}
