import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Attempt } from '../../../certify/attempt/result';
import { itemCounts, purposeOf } from '../../../certify/exam/exam';
import { COMPETENCE_RULE, gradeCompetences } from '../../../certify/grading/competence';
import { sortCompetences } from '../../../certify/grading/coverage';
import { judgeItem } from '../../../certify/grading/judge-attempt';
import { MAX_BADGE_LENGTH, MAX_PERSON_NAME_LENGTH, tidy, type Identity } from '../../../certify/people/identity';
import type { ExamItem } from '../../../engine/exam';
import { t, tDynamic } from '../../../i18n';
import { markName } from '../../../play/mark-words';
import { InExam } from '../../../ui/severity-badge';
import { Sheet } from '../../../ui/sheet';
import { MAX_AWAY_MINUTES } from '../attempts/attempt';
import type { LoadedExam } from '../attempts/load-exam';
import { ChipsNote } from './chips-note';
import { ExamPage, ExamPanel, Figures } from './exam-page';
import { nameAndBadge } from './name-and-badge';
import '../../../ui/forms.css';

interface CoverProps extends LoadedExam {
  readonly sitting: Attempt['sitting'];
  /** When undefined, the page asks for a name and badge. */
  readonly candidate: Identity | undefined;
  /** Nothing of this sitting is saved, so it has no breaks and certifies no one. */
  readonly unsaved?: boolean;
  readonly corner?: ComponentChildren;
  /** Shown at the top of the page. */
  readonly top?: ComponentChildren;
  /** What happens if the candidate's tablet stops, where that is not the usual. */
  readonly away?: string;
  /** Left out where someone else starts the exam. */
  readonly onBegin?: (candidate: Identity) => void;
  readonly children?: ComponentChildren;
}

function BeginForm({ candidate, onBegin }: Required<Pick<CoverProps, 'candidate' | 'onBegin'>>): VNode {
  const [begun, setBegun] = useState(false);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (begun) return;
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const typed = (field: string): string => tidy(form.get(field) as string);
    const who = candidate ?? { name: typed('name'), badge: typed('badge') };
    if (!who.name) return;
    setBegun(true);
    onBegin(who);
  };
  return (
    <form class="sitting-panel sitting-begin" onSubmit={submit}>
      {candidate ? (
        <p class="sitting-candidate">{nameAndBadge(candidate)}</p>
      ) : (
        <>
          <label class="field">
            <b>{t('exam.cover.name')}</b>
            <input name="name" required pattern=".*\S.*" maxLength={MAX_PERSON_NAME_LENGTH} autocomplete="name" />
          </label>
          <label class="field">
            <b>{t('exam.cover.badge')}</b>
            <input name="badge" maxLength={MAX_BADGE_LENGTH} autocomplete="off" />
          </label>
        </>
      )}
      <button class="button primary" data-begin>
        {t('exam.cover.begin')}
      </button>
    </form>
  );
}

/** The rule by which the exam is graded, in plain words. */
function Grading({
  exam: { blueprint },
  roundUi,
  competences,
}: Pick<LoadedExam, 'exam' | 'roundUi'> & { competences: readonly string[] }): VNode {
  const names = competences.map((id) => tDynamic(`${roundUi.procedure.words}.exam.competence.${id}`)).join(t('dot'));
  const { grading, passMark, failOn } = blueprint;
  const lines = grading ? (['each', 'slip', 'habit', 'often', 'minor', 'finish'] as const) : (['mean'] as const);
  return (
    <ExamPanel title={t('exam.rule.title')}>
      <ul data-rule={grading ?? 'mean'}>
        {lines.map((line) => (
          <li key={line}>
            {t(`exam.rule.${line}`, { passMark, names, count: competences.length, ...COMPETENCE_RULE })}
          </li>
        ))}
      </ul>
      {failOn.length > 0 && (
        <>
          <h3>{t('exam.cover.failOn')}</h3>
          <ul class="sitting-columns" data-fail-on>
            {failOn.map((id) => (
              <li key={id}>{markName(roundUi.procedure.words, id)}</li>
            ))}
          </ul>
        </>
      )}
    </ExamPanel>
  );
}

/** The cover page: what is in an exam and how it runs. The clock has not started yet. */
export function Cover(props: CoverProps): VNode {
  const { exam, definition, roundUi, sitting, candidate, unsaved, corner, top, away, onBegin, children } = props;
  const { blueprint, house } = exam;
  // A sample paper, from a seed that no attempt has. Making it also throws if the exam cannot be sat in its house.
  const paper = useMemo(() => definition.examiner.generateItems(blueprint, house, exam.id), [exam]);
  const competences = useMemo(() => {
    const emptyOutcomes = paper.map((item) => judgeItem(exam, definition, item, []));
    return sortCompetences(gradeCompetences(emptyOutcomes), definition).map(({ id }) => id);
  }, [paper]);
  const [rulesItem, setRulesItem] = useState<ExamItem | null>(null);
  const counts = itemCounts(blueprint, definition);
  const kinds = Object.keys(counts).flatMap((id) => paper.find(({ kind }) => kind === id) ?? []);
  const kindName = ({ kind }: ExamItem): string => tDynamic(`${roundUi.procedure.words}.exam.kind.${kind}`);
  return (
    <ExamPage name="cover" eyebrow={t(`exam.sitting.${sitting}`)} title={exam.name} corner={corner}>
      {top}
      <Figures
        figures={[
          [t('exam.cover.time'), t('exam.cover.minutes', { minutes: blueprint.minutes })],
          blueprint.grading
            ? [t('exam.cover.competences'), competences.length]
            : [t('exam.cover.passMark'), blueprint.passMark],
          [t('exam.cover.purpose'), t(`exam.purpose.${unsaved ? 'practice' : purposeOf(exam)}`)],
        ]}
      />
      <div class="sitting-pair">
        <ExamPanel title={t('exam.cover.holds')}>
          <ul class="sitting-rows">
            {kinds.map((item) => (
              <li key={item.kind}>
                <span>
                  <b>{counts[item.kind]} ×</b> {kindName(item)}
                </span>
                <button
                  type="button"
                  class="button"
                  data-open="rules"
                  aria-label={t('exam.cover.procedure') + t('dot') + kindName(item)}
                  onClick={() => setRulesItem(item)}
                >
                  {t('rules')}
                </button>
              </li>
            ))}
          </ul>
          <ChipsNote {...{ blueprint, definition }} />
        </ExamPanel>
        <Grading {...{ exam, roundUi, competences }} />
      </div>
      <ExamPanel title={t('exam.cover.how')}>
        <ul>
          <li>{t('exam.cover.noHelp')}</li>
          <li>{t('exam.cover.noRetry')}</li>
          <li>{t('exam.cover.clock')}</li>
          {!unsaved && <li>{away ?? t('exam.cover.away', { case: sitting, minutes: MAX_AWAY_MINUTES })}</li>}
        </ul>
      </ExamPanel>
      {onBegin && <BeginForm candidate={candidate} onBegin={onBegin} />}
      {children}
      {rulesItem && (
        <Sheet title={kindName(rulesItem)} onClose={() => setRulesItem(null)}>
          <InExam.Provider value>
            <roundUi.Rules house={house} scenario={rulesItem.scenario} />
          </InExam.Provider>
        </Sheet>
      )}
    </ExamPage>
  );
}
