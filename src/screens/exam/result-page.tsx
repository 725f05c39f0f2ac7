import type { ComponentChildren, VNode } from 'preact';
import type { Outcome } from '../../certify/grade';
import { gradeOf, verdictOf, type Result } from '../../certify/result';
import { t } from '../../text';
import { formatDuration } from '../format';
import type { GameKit } from '../game-kit';
import { markName } from '../parts/mark-words';
import { SeverityBadge } from '../parts/severity';
import { MarkRow } from '../scorecard/marks';
import { nameAndBadge } from './name-and-badge';
import { ExamPage, Figures, Panel } from './page';

/** How an attempt came out, whether or not its actions are all there to prove it. */
export type Verdict = Pick<Result, 'exam' | 'candidate' | 'sitting' | 'ending' | 'elapsed' | 'outcomes'>;

interface ResultPageProps {
  readonly kit: GameKit;
  readonly verdict: Verdict;
  readonly corner?: ComponentChildren;
  /** What becomes of the result. */
  readonly children: ComponentChildren;
}

function ItemMarks({ kit, marks, house }: { kit: GameKit; marks: Outcome['marks']; house: unknown }): VNode {
  return (
    <ol class="marks">
      {marks.map((mark, i) =>
        // A mark that outlived its action has lost its particulars too.
        mark.action < 0 ? (
          <li key={i} class={`mark ${mark.severity}`} data-mark={mark.id}>
            <header>
              <SeverityBadge severity={mark.severity} />
              <h3>{markName(kit.words, mark.id)}</h3>
            </header>
          </li>
        ) : (
          <MarkRow key={i} kit={kit} mark={mark} house={house} />
        ),
      )}
    </ol>
  );
}

/** Pass or fail, the parts, and every mark explained. */
export function ResultPage({ kit, verdict, corner, children }: ResultPageProps): VNode {
  const { exam, outcomes, ending, candidate, sitting, elapsed } = verdict;
  const { parts, score, passed, failedOn } = gradeOf(verdict);
  const standing = verdictOf({ ending, passed });
  const kindName = (kind: string): string => t(`${kit.words}.exam.kind.${kind}`);
  const fatal = failedOn.flatMap(({ item, mark }) => outcomes[item]?.marks[mark] ?? []);
  const marked = outcomes.map((outcome, item) => ({ ...outcome, item })).filter(({ marks }) => marks.length > 0);
  return (
    <ExamPage
      name={standing}
      eyebrow={t(`exam.sitting.${sitting}`) + t('dot') + exam.name}
      title={t(`exam.result.${standing}`)}
      corner={corner}
    >
      <p class="sitting-candidate">{nameAndBadge(candidate)}</p>
      <Figures
        figures={[
          [t('exam.result.score'), <span data-score>{score}</span>],
          [t('exam.cover.passMark'), exam.blueprint.passMark],
          [t('exam.cover.time'), formatDuration(elapsed)],
        ]}
      />
      {ending === 'timed-out' && (
        <p class="notice" data-timed-out>
          {t('exam.result.timedOut')}
        </p>
      )}
      {fatal.length > 0 && (
        <p class="notice" data-failed-on>
          {t('exam.result.failedOn', { marks: [...new Set(fatal.map((mark) => markName(kit.words, mark.id)))] })}
        </p>
      )}
      <div class="sitting-pair">
        <div class="sitting-panel">{children}</div>
        <Panel title={t('exam.result.parts')}>
          <ul class="sitting-rows">
            {parts.map((part) => (
              <li key={part.items[0]} data-part={part.kind}>
                <span>
                  {kindName(part.kind)}
                  {part.items.some((item) => !outcomes[item]?.complete) && (
                    <span class="quiet">{t('dot') + t('exam.result.unfinished')}</span>
                  )}
                </span>
                <b>{part.score}</b>
              </li>
            ))}
          </ul>
          <p class="quiet">{t('exam.scoring')}</p>
        </Panel>
      </div>
      {marked.length === 0 && <p class="quiet">{t('exam.result.noMarks')}</p>}
      {marked.map(({ item, kind, marks }) => (
        <section key={item}>
          <h2>{t('exam.itemOf', { item: item + 1, of: outcomes.length }) + t('dot') + kindName(kind)}</h2>
          <ItemMarks kit={kit} marks={marks} house={exam.house} />
        </section>
      ))}
    </ExamPage>
  );
}
