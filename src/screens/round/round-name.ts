import type { RoundRecord } from '../../records/round-record';
import { t } from '../../text';

export function roundName({ number, takenOver }: RoundRecord): string {
  return takenOver ? t('roundTakenOver', { number: takenOver.number }) : t('roundNumber', { number });
}
