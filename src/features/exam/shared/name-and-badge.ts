import type { Identity } from '../../../certify/people/identity';
import { t } from '../../../i18n';

export function nameAndBadge({ name, badge }: Identity): string {
  return badge ? name + t('dot') + badge : name;
}
