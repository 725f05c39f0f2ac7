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
