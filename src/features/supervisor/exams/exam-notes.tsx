import type { VNode } from 'preact';
import { shortfallOf } from '../../../certify/coverage';
import { purposeOf, type Exam } from '../../../certify/exam';
import { t } from '../../../i18n';
import { Action } from '../../../ui/controls';
import type { ExaminedGame } from '../shared/supervisor-data';
import { shortfallLines } from './describe-exam';

interface ExamNotesProps {
  readonly exam: Pick<Exam, 'blueprint' | 'house' | 'purpose'>;
  readonly game: ExaminedGame;
  /** It has been sat, so it is too late to advise on it. */
  readonly sat?: boolean;
}

/** Warns of a certifying exam that covers less than the built-in one. */
export function ShortfallNote({ exam, game, sat }: ExamNotesProps): VNode | null {
  const shortfall = purposeOf(exam) === 'certifying' && shortfallOf(exam, game.definition);
  if (!shortfall) return null;
  return (
    <div class="notice tall" role="status" data-shortfall>
      <b>{t('supervisor.exam.less', { case: shortfall.of })}</b>
      <ul>
        {shortfallLines(shortfall, game).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {!sat && <p>{t('supervisor.exam.lessPrinted')}</p>}
    </div>
  );
}

/** Offers the rule of competences for an exam that is graded by the mean. */
export function RegradeOffer({ onRegrade }: { onRegrade: () => void }): VNode {
  return (
    <div class="notice tall" data-old-rule>
      <p>{t('supervisor.exam.oldRule')}</p>
      <Action id="regrade" onClick={onRegrade}>
        {t('supervisor.exam.regrade')}
      </Action>
    </div>
  );
}
