import { gradeOf } from '../../../certify/result';
import { expiryOf } from '../../../certify/roster/status';
import type { Dossier } from '../../../records/certify-store';
import { t, withWords } from '../../../text';
import { markText } from '../../parts/mark-words';
import { coverageOf, houseNameOf } from '../exams/describe';
import { isoDay } from '../../format';
import { saveAs } from '../files';
import { LIVE_TEST, partsOf } from './open-result';

export async function savePdf({ result, summary, review }: Dossier, words: string): Promise<void> {
  const { certificatePdf } = await withWords(import('../certificate/pdf'));
  const { exam, candidate } = result;
  const { score, passed } = gradeOf(result, review.waivers);
  const checklist = LIVE_TEST.map((id) => ({
    label: t(`supervisor.result.check.${id}`),
    done: review.checked.includes(id),
  }));
  const bytes = await certificatePdf({
    ...{ result, score, passed },
    game: t(`game.${exam.game}.name`),
    house: houseNameOf(exam),
    covered: coverageOf(exam, words),
    scoring: t('exam.scoring'),
    proctored: summary.proctored,
    satAt: summary.endedAt,
    expiresAt: expiryOf(summary.endedAt, exam.blueprint.validMonths),
    parts: partsOf(result, review, words).map((part) => ({
      ...part,
      marks: part.marks.map(({ mark, waiver }) => ({
        title: markText(words, mark, 'title'),
        severity: t(`severity.${mark.severity}`),
        did: markText(words, mark, 'did'),
        due: markText(words, mark, 'due'),
        outright: exam.blueprint.failOn.includes(mark.id),
        waived: waiver?.reason ?? null,
      })),
    })),
    notes: review.notes,
    // With nothing ticked there was no live test, which is not the same as failing every point of one.
    checklist: review.checked.length > 0 ? checklist : [],
    signed: review.signOff && { by: review.signOff.name, at: review.signOff.at },
  });
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/pdf' });
  saveAs(`${candidate.name}-${exam.name}-${isoDay(summary.endedAt)}`, 'pdf', blob);
}
