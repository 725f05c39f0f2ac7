import { exerciseRecordOf } from '../../school/practice/exercise-record';
import { queueExercise } from '../../storage/school/outbox';
import type { EvidenceSource } from '../../study/evidence';
import type { DealtItem } from './exercise';
import type { Study } from './study';

/** Hands a finished exercise to the outbox, so that the school can judge it and replay its marks. */
export async function sendExercise(id: string, study: Study, dealt: DealtItem, source: EvidenceSource): Promise<void> {
  if (source.kind !== 'lesson' && source.kind !== 'drill') return;
  const { item, span, session } = dealt;
  const { round, help } = session;
  const exercise = { id, at: Date.now(), source, skill: item.skill, span, help };
  await queueExercise(id, exerciseRecordOf(exercise, study.roundUi.procedure.game, round, item.house ?? study.house));
}
