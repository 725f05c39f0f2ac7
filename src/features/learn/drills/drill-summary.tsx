import type { VNode } from 'preact';
import type { Mark } from '../../../engine/mark';
import { t, tForGame } from '../../../i18n';
import { formatDuration, formatSeconds } from '../../../i18n/format';
import { MarkRow } from '../../../play/scorecard/marks';
import { drillBests, newBests, type DrillBests } from '../../../study/bests';
import { REVIEW_DRILL } from '../../../study/skill-practice';
import { median } from '../../../study/trends';
import { navigate } from '../../../ui/address';
import { PathButton } from '../../../ui/path-button';
import { LearnPage, NextLessonButton } from '../page';
import type { Study } from '../study';
import { useEnding } from '../use-ending';
import { NewBests } from './new-bests';
import type { PreparedDrill } from './prepare-drill';

const FIGURES = ['right', 'time', 'pace', 'best'] as const;

export interface Answer {
  readonly marks: readonly Mark[];
  readonly ms: number;
  readonly house: unknown;
}

export function streaksIn(answers: readonly Answer[]): { now: number; best: number } {
  return answers.reduce(
    ({ now, best }, { marks }) =>
      marks.length > 0 ? { now: 0, best } : { now: now + 1, best: Math.max(best, now + 1) },
    { now: 0, best: 0 },
  );
}

function NextButtons({ study, today }: { study: Study; today: boolean }): VNode {
  return (
    <div class="buttons">
      {today ? (
        <NextLessonButton study={study} />
      ) : (
        <button type="button" class="button primary" data-again onClick={() => navigate(location.href)}>
          {t('learn.drill.again')}
        </button>
      )}
      <PathButton path={['drills']}>{t('learn.drill.others')}</PathButton>
      <PathButton path={[]}>{t('goHome')}</PathButton>
    </div>
  );
}

interface SummaryProps {
  readonly study: Study;
  readonly drill: PreparedDrill;
  readonly answers: readonly Answer[];
  /** The learner's bests when the drill began. */
  readonly bestsBefore: DrillBests;
}

export function DrillSummary({ study, drill, answers, bestsBefore }: SummaryProps): VNode {
  const ending = useEnding(() => ({ game: study.gameUi.id, drill: drill.id, items: answers.length }));
  const right = answers.filter(({ marks }) => marks.length === 0);
  const clean = right.length === answers.length;
  const figures = {
    right: t('itemOf', { item: right.length, of: answers.length }),
    time: formatDuration(answers.reduce((sum, { ms }) => sum + ms, 0)),
    ...(right.length > 0 && {
      pace: t('learn.seconds', { seconds: formatSeconds(median(right.map(({ ms }) => ms))) }),
    }),
    best: streaksIn(answers).best,
  };
  return (
    <LearnPage
      study={study}
      place="drills"
      title={drill.title}
      about={t(clean ? 'learn.drill.clean' : 'learn.drill.missed')}
    >
      <div class="learn-part">
        {study.drills.some(({ id }) => id === drill.id) && (
          <NewBests bests={newBests(bestsBefore, drillBests(study.evidence, drill.id))} />
        )}
        <dl class="drill-figures">
          {FIGURES.filter((name) => name in figures).map((name) => (
            <div key={name}>
              <dt>{t(`learn.drill.figure.${name}`)}</dt>
              <dd data-figure={name}>{figures[name]}</dd>
            </div>
          ))}
        </dl>
        {drill.par !== undefined && (
          <p class="small-print">{tForGame(study.gameUi.id, 'learn.drill.par', { seconds: drill.par / 1000 })}</p>
        )}
      </div>
      {ending?.notice}
      {ending ? (
        <div class="buttons">
          {ending.button}
          {!ending.goesHome && <PathButton path={[]}>{t('goHome')}</PathButton>}
        </div>
      ) : (
        <NextButtons study={study} today={drill.id === REVIEW_DRILL} />
      )}
      {!clean && (
        <section>
          <h2 class="eyebrow">{t('learn.drill.misses')}</h2>
          <ol class="marks">
            {answers.flatMap(({ marks, house }, item) =>
              marks.map((mark, index) => (
                <MarkRow key={`${item}-${index}`} roundUi={study.roundUi} mark={mark} house={house} />
              )),
            )}
          </ol>
        </section>
      )}
    </LearnPage>
  );
}
