import { itemCounts, purposeOf, type Exam } from '../../../certify/exam/exam';
import type { Shortfall } from '../../../certify/grading/coverage';
import type { GameDefinition } from '../../../engine/game-definition';
import { say, t, tDynamic } from '../../../i18n';
import type { ExaminedGame } from '../shared/supervisor-data';

export function houseNameOf({ house }: Exam): string {
  return house.name;
}

export function describeExam(exam: Exam): string {
  const { minutes, passMark, grading = '' } = exam.blueprint;
  const facts = {
    game: tDynamic(`game.${exam.game}.name`),
    house: houseNameOf(exam),
    minutes,
    passMark,
    case: grading,
  };
  const chips = exam.blueprint.chips ? [t('exam.chips.real.name')] : [];
  return [t(`exam.purpose.${purposeOf(exam)}`), t('supervisor.exam.line', facts), ...chips].join(t('dot'));
}

export function topicName({ definition: { course } }: ExaminedGame, id: string): string {
  return say(course.skills.find((skill) => skill.id === id)?.name ?? { key: id });
}

export function shortfallLines({ kinds, incidents, topics }: Shortfall, game: ExaminedGame): string[] {
  const { words } = game.definition;
  const leftOut = (list: 'incidents' | 'topics', names: string[]): string[] =>
    names.length > 0 ? [t(`supervisor.exam.leftOut.${list}`, { names: names.join(t('dot')) })] : [];
  return [
    ...kinds.map(({ id, has, of }) =>
      t('supervisor.exam.fewer', { name: tDynamic(`${words}.exam.kind.${id}`), has, of }),
    ),
    ...leftOut(
      'incidents',
      incidents.map((id) => tDynamic(`${words}.exam.incident.${id}`)),
    ),
    ...leftOut(
      'topics',
      topics.map((id) => topicName(game, id)),
    ),
  ];
}

/** Each kind of round or item in an exam, with its count. */
export function coverageOf({ blueprint }: Pick<Exam, 'blueprint'>, definition: GameDefinition): string[] {
  const { words } = definition;
  return Object.entries(itemCounts(blueprint, definition)).flatMap(([kind, count]) =>
    count > 0 ? [`${tDynamic(`${words}.exam.kind.${kind}`)} ×${count}`] : [],
  );
}
