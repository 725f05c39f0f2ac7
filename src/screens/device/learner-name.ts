import type { LearnerRecord } from '../../storage/learner-record';
import { t } from '../../text';

export function nameOf({ names }: LearnerRecord): string {
  return names.at(-1) ?? t('device.unnamed');
}
