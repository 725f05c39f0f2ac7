import { gradeOf } from '../../../certify/attempt/result';
import { chipsUsed, purposeOf } from '../../../certify/exam/exam';
import { shortfallOf, sortCompetences } from '../../../certify/grading/coverage';
import { LIVE_TEST } from '../../../certify/observation/live-test';
import type { Identity } from '../../../certify/people/identity';
import type { Certification, ResultStatus } from '../../../certify/records/certification';
import type { FiledResult } from '../../../certify/records/filed-result';
import { candidateOf } from '../../../certify/records/match-candidate';
import { expiresOn } from '../../../certify/records/result-dates';
import { DECISIONS, ofKind } from '../../../certify/records/supervisor-review';
import { InputError } from '../../../engine/input-error';
import { t, tDynamic, withWords } from '../../../i18n';
import { markText } from '../../../play/mark-words';
import { criterionLine, failReasonsOf, rightOfChances, topicLines, untestedNames } from '../../exam/result/grade-words';
import { hasCertificate, type SchoolSignature } from '../certificate/content';
import { coverageOf, houseNameOf } from '../exams/describe-exam';
import { saveAs } from '../shared/files';
import type { ExaminedGame } from '../shared/supervisor-data';
import { partsOf } from './open-result';
import { asTyped, differsFromRoster } from './warnings';
import '../certificate/words/en/signed-certificate';

const PRINTED_DECISIONS = 20;

/** A tablet with no school never loads this code. */
async function signatureFor(result: string): Promise<SchoolSignature> {
  return (await import('../certificate/school-signature')).signatureFor(result);
}

/** Saves the school's signed certificate by itself, without the PDF. */
export async function saveSignedFile(result: string): Promise<void> {
  const { certificate, file } = await signatureFor(result);
  const blob = new Blob([file], { type: 'application/json' });
  saveAs(`${certificate.name}-${certificate.exam}-${certificate.passedOn}-certificate`, 'json', blob);
}

export async function savePdf(
  { result, summary, review }: FiledResult,
  { certification, resultStatus }: { certification: Certification; resultStatus: ResultStatus },
  { definition }: ExaminedGame,
  owner: Identity | undefined,
  atSchool: boolean,
): Promise<void> {
  const { certificatePdf } = await withWords(import('../certificate/certificate-pdf'));
  const { exam } = result;
  const { words } = definition;
  const candidate = candidateOf(result);
  const signed = atSchool && review.signOff !== null && hasCertificate(resultStatus);
  const signature = signed ? await signatureFor(summary.id) : null;
  const { certificate } = signature ?? {};
  // Another supervisor may have changed the review since this page read it.
  if (certificate && (certificate.passedOn !== summary.satOn || certificate.signedBy !== review.signOff?.name))
    throw new InputError('stale');
  const person = certificate ?? owner ?? candidate;
  const grade = gradeOf(result, review.waivers);
  const graded = { ...result, grade, definition, words };
  const checklist = LIVE_TEST.map((id) => ({
    label: t(`supervisor.result.check.${id}`),
    done: review.checked.includes(id),
  }));
  const chips = chipsUsed(exam.blueprint, definition);
  const bytes = await certificatePdf({
    ...{ result, grade, resultStatus, person, atSchool, signature },
    typed: differsFromRoster(candidate, person) ? asTyped(candidate) : null,
    game: tDynamic(`game.${exam.game}.name`),
    house: houseNameOf(exam),
    covered: coverageOf(exam, definition),
    chips: chips && t(`exam.chips.${chips}.about`),
    lessThan: (purposeOf(exam) === 'certifying' && shortfallOf(exam, definition)?.of) || null,
    untested: grade.rule === 'mean' ? [] : untestedNames(graded),
    topics: topicLines(graded),
    scoring: t(`exam.gradedBy.${grade.rule}`, { passMark: exam.blueprint.passMark }),
    reasons: failReasonsOf(graded),
    competences: sortCompetences(grade.competences, definition).map((competence) => ({
      name: tDynamic(`${words}.exam.competence.${competence.id}`),
      figure: rightOfChances(competence),
      shown: competence.shown,
      slips: competence.criteria.flatMap((each) => (each.slips.length > 0 ? criterionLine(words, each) : [])),
    })),
    proctored: summary.proctored,
    satOn: summary.satOn,
    expiresOn: expiresOn(summary),
    dateInDoubt: certification.dateWarnings.has(summary.id),
    datedAt: review.events.findLast(ofKind('dated'))?.at ?? null,
    failedSince: resultStatus === 'certified' ? certification.failedSince : null,
    parts: partsOf(result, review, words).map((part) => ({
      ...part,
      marks: part.marks.map(({ mark, waiver }) => ({
        // A long sheet prints only some of its marks, so their text is made only when it is read.
        get title(): string {
          return markText(words, mark, 'title');
        },
        severity: t(`severity.${mark.severity}`),
        get did(): string {
          return markText(words, mark, 'did');
        },
        get due(): string {
          return markText(words, mark, 'due');
        },
        outright: exam.blueprint.failOn.includes(mark.id),
        waived: waiver?.reason ?? null,
      })),
    })),
    notes: review.notes,
    // With nothing ticked there was no live test, which is not the same as failing every point of one.
    checklist: review.checked.length > 0 ? checklist : [],
    signOff: review.signOff,
    events: review.events.filter(ofKind(...DECISIONS)).slice(-PRINTED_DECISIONS),
  });
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/pdf' });
  saveAs(`${person.name}-${exam.name}-${summary.satOn}`, 'pdf', blob);
}
