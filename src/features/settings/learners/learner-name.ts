import { t } from '../../../i18n';
import type { LearnerRecord } from '../../../storage/learners/learner-record';

export function learnerName({ names }: LearnerRecord): string {
  return names.at(-1) ?? t('device.unnamed');
}
