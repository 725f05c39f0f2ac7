import { tForGame } from '../i18n';
import type { RoundRecord } from '../storage/round-record';

export function roundName({ number, takenOver, file }: RoundRecord): string {
  return takenOver
    ? tForGame(file.game, 'roundTakenOver', { number: takenOver.number })
    : tForGame(file.game, 'roundNumber', { number });
}
