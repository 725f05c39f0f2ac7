import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SOMEONE_ELSE, type Question } from '../../../certify/records/roster-conflicts';
import { isDay } from '../../../formats/day';
import { t } from '../../../i18n';
import { formatCalendarDay } from '../../../i18n/format';
import { answerTo, type RestoreAnswers, type RestorePlan } from '../../../storage/backup/merge-backup';
import { RadioGroup } from '../../../ui/fields';
import { changesFirst, displayName, noteLine, tallyLines } from './restore-words';

const FIRST_SHOWN = 8;

/** The same name with the same badge is taken for one person, unless the supervisor says otherwise. */
export function presumedAnswer({ kind, subject, likely }: Question): string | undefined {
  return kind === 'person' && subject.badge ? likely : undefined;
}

function Paged<T>({ items, render }: { items: readonly T[]; render: (item: T) => ComponentChildren }): VNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <>
      {items.slice(0, shown).map(render)}
      {items.length > shown && (
        <button type="button" class="button" data-more onClick={() => setShown(shown * 4)}>
          {t('restore.more', { shown, all: items.length })}
        </button>
      )}
    </>
  );
}

interface QuestionFieldProps {
  readonly question: Question;
  readonly answers: RestoreAnswers;
  readonly onAnswer: (answers: RestoreAnswers) => void;
}

function QuestionField({ question, answers, onAnswer }: QuestionFieldProps): VNode {
  const { id, kind, subject, options, satOn } = question;
  const words = (answer: string | undefined): string => {
    const option = options.find((each) => each.id === answer);
    if (!option) return t('restore.ask.someoneElse', { case: kind });
    return t('restore.ask.option', { who: displayName(option), case: option.signed ? 'signed' : kind });
  };
  const date = satOn && isDay(satOn) ? formatCalendarDay(satOn) : '';
  return (
    <div class="restore-question" data-question={kind}>
      <RadioGroup<string | undefined>
        name="answer"
        label={t(`restore.ask.${kind}`, { who: displayName(subject), date })}
        value={answerTo(question, answers)}
        values={[...options.map((each) => each.id), ...(kind === 'owner' ? [] : [SOMEONE_ELSE])]}
        words={words}
        {...(options.some(({ signed }) => signed) && { note: t('restore.ask.signedNote') })}
        onChange={(answer) => answer && onAnswer({ [id]: answer })}
      />
    </div>
  );
}

interface PreviewProps {
  readonly plan: RestorePlan;
  readonly answers: RestoreAnswers;
  readonly busy: boolean;
  readonly onAnswer: (answers: RestoreAnswers) => void;
  readonly onRestore: () => void;
  readonly onCancel: () => void;
}

/** What a restore would do, and the questions that it has. Nothing has been changed yet. */
export function RestorePreview({
  plan: { report, preferenceChanges },
  answers,
  busy,
  onAnswer,
  onRestore,
  onCancel,
}: PreviewProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const asked = report.questions.filter((each) => !presumedAnswer(each));
  const presumed = report.questions.filter(presumedAnswer);
  const unanswered = asked.filter((each) => answerTo(each, answers) === undefined);
  const namesakes = unanswered.flatMap(({ id, likely }) => (likely ? [[id, likely] as const] : []));
  const ask = (question: Question): VNode => <QuestionField key={question.id} {...{ question, answers, onAnswer }} />;
  return (
    <div class="restore" data-restore-preview>
      <h3 ref={heading} tabIndex={-1}>
        {t('restore.title')}
      </h3>
      <p class="quiet">{t('restore.about')}</p>
      <Paged items={asked} render={ask} />
      {namesakes.length > FIRST_SHOWN / 2 && (
        <button type="button" class="button" data-all-same onClick={() => onAnswer(Object.fromEntries(namesakes))}>
          {t('restore.allSame', { count: namesakes.length })}
        </button>
      )}
      {presumed.length > 0 && (
        <details>
          <summary>{t('restore.presumed', { count: presumed.length })}</summary>
          <div class="restore">
            <Paged items={presumed} render={ask} />
          </div>
        </details>
      )}
      {unanswered.length === 0 && (
        <>
          {tallyLines(report, 'will').map((line) => (
            <b key={line}>{line}</b>
          ))}
          {Object.values(preferenceChanges).some((value) => value !== null) && <p>{t('restore.will.choices')}</p>}
          <Paged items={changesFirst(report.notes)} render={(note) => <p data-note={note.kind}>{noteLine(note)}</p>} />
        </>
      )}
      {unanswered.length > 0 && <p class="notice">{t('restore.unanswered', { count: unanswered.length })}</p>}
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          data-restore
          disabled={busy || unanswered.length > 0}
          onClick={onRestore}
        >
          {t('restore.go')}
        </button>
        <button type="button" class="button" data-cancel-restore disabled={busy} onClick={onCancel}>
          {t('restore.cancel')}
        </button>
      </div>
    </div>
  );
}
