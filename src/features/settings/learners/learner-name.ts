import type { LearnerRecord } from '../../../storage/learners/learner-record';
import { t } from '../../../i18n';

export function learnerName({ names }: LearnerRecord): string {
  return names.at(-1) ?? t('device.unnamed');
}
