import type { RoundRecord } from '../storage/round-record';
import { t } from '../i18n';

export function roundName({ number, takenOver, file }: RoundRecord): string {
  return takenOver
    ? t('roundTakenOver', { number: takenOver.number }, file.game)
    : t('roundNumber', { number }, file.game);
}
