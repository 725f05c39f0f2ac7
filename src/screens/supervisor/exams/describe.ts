import type { Exam } from '../../../certify/exam';
import type { NamedHouse } from '../../../engine/house';
import { t } from '../../../text';

export function houseNameOf({ house }: Exam): string {
  return (house as NamedHouse).name;
}

export function describeExam(exam: Exam): string {
  const { minutes, passMark } = exam.blueprint;
  return t('supervisor.exam.line', { game: t(`game.${exam.game}.name`), house: houseNameOf(exam), minutes, passMark });
}

/** Each kind of round or item in an exam, with its count. `words` is where its game's words lie. */
export function coverageOf({ blueprint }: Exam, words: string): string[] {
  return Object.entries(blueprint.counts).flatMap(([kind, count]) =>
    count > 0 ? [`${t(`${words}.exam.kind.${kind}`)} ×${count}`] : [],
  );
}
