import * as v from 'valibot';
import { gameOfResult, gradeOf, readAttemptActions, RESULT_FORMAT } from '../certify/attempt/result';
import type { CompetenceGrade } from '../certify/grading/competence';
import { sortCompetences, untestedCriteria } from '../certify/grading/coverage';
import { judgeAttempt } from '../certify/grading/judge-attempt';
import type { GameDefinition } from '../engine/game-definition';
import { t, tDynamic } from '../i18n';
import { describeMark } from './describe-mark';
import { gameNamed } from './games';
import type { JsonOption } from './options';

export function isResult(json: unknown): boolean {
  return v.is(v.object({ format: v.literal(RESULT_FORMAT) }), json);
}

export function describeCompetence({ words: game }: GameDefinition, competence: CompetenceGrade): string {
  const { id, right, chances, shown, tooManySlips } = competence;
  const name = tDynamic(`${game}.exam.competence.${id}`);
  const lines = competence.criteria
    .filter((each) => each.right < each.chances)
    .map((each) =>
      t('cli.score.criterion', {
        name: tDynamic(`${game}.exam.criterion.${each.id}`),
        right: each.right,
        chances: each.chances,
        case: each.fault ?? '',
      }),
    );
  const verdict = shown ? 'shown' : tooManySlips ? 'tooMany' : '';
  return [t('cli.score.competence', { name, right, chances, case: verdict }), ...lines].join('\n');
}

/** Judges a result's actions afresh, whatever marks, score and fingerprint it states. */
export function scoreResult(json: unknown, options: JsonOption & { game?: string }): string {
  const chosen = gameNamed(options.game ?? gameOfResult(json));
  const sitting = readAttemptActions(json, chosen);
  const { outcomes } = judgeAttempt(sitting, chosen);
  const grade = gradeOf({ ...sitting, outcomes });
  const { rule, score, passed, complete, failedOn } = grade;
  const { blueprint } = sitting.exam;
  const competences = sortCompetences(grade.competences, chosen);
  const left = rule === 'mean' ? [] : untestedCriteria(competences, sitting.exam, chosen);
  const marks = outcomes.flatMap((outcome, item) => outcome.marks.map((mark) => ({ item, ...mark })));
  const looks = outcomes.filter(({ look }) => look !== undefined);
  if (options.json) {
    const detail =
      rule === 'mean' ? { parts: grade.parts } : { competences, untested: left, secondLooks: looks.length };
    return JSON.stringify({ score, passed, complete, rule, ...detail, failedOn, marks });
  }
  const names = left.map((id) => tDynamic(`${chosen.words}.exam.criterion.${id}`));
  const head = [
    t(passed ? 'cli.score.passed' : 'cli.score.failed') +
      t(`cli.score.rule.${rule}`, { score, passMark: blueprint.passMark }),
    sitting.ending === 'abandoned' && t('cli.score.abandoned'),
    !complete && t(looks.length > 0 ? 'cli.score.looksLeft' : 'cli.score.unfinished'),
    failedOn.length > 0 && t('cli.score.outright', { count: failedOn.length }),
  ];
  return [
    head.filter(Boolean).join('\n'),
    competences.map((competence) => describeCompetence(chosen, competence)).join('\n'),
    names.length > 0 && t('cli.score.untested', { names }),
    ...marks.map(({ item, ...mark }) => t('cli.score.item', { item: item + 1 }) + describeMark(chosen, mark, 'exam')),
    marks.length === 0 && t('cli.score.noMarks'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
