import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t, tForGame } from '../../../i18n';
import { formatSeconds } from '../../../i18n/format';
import { dayStart } from '../../../study/days';
import { accuracyByDay, paceByDay, tallyDetails, timesOf } from '../../../study/trends';
import { navigate, urlOfPath } from '../../../ui/address';
import { Chart } from '../../../ui/chart';
import { Fold } from '../fold';
import { LearnPage } from '../page';
import type { Study } from '../study';
import { withStudy } from '../with-study';
import { DaysPractised } from './days-practised';
import { PersonalBests } from './personal-bests';
import { PlanSummary } from './plan-summary';
import { Readiness } from './readiness';
import { StepTimes } from './step-times';
import { WeakSkills } from './weak-skills';
import './progress.css';

const MOST_DAYS = 30;
const AXIS_STEP_MS = 2000;

function Accuracy({ study }: { study: Study }): VNode {
  const name = t('learn.progress.accuracy');
  return (
    <section class="learn-panel" data-chart="accuracy">
      <header class="chart-head">
        <h2>{name}</h2>
      </header>
      <p class="small-print">{tForGame(study.gameUi.id, 'learn.progress.accuracyAbout')}</p>
      <Chart
        name={name}
        empty={tForGame(study.gameUi.id, 'learn.progress.noData')}
        points={accuracyByDay(study.evidence, dayStart).slice(-MOST_DAYS)}
        max={1}
        format={(share) => t('learn.percent', { percent: Math.round(share * 100) })}
      />
    </section>
  );
}

function Pace({ study: { drills, evidence }, study }: { study: Study }): VNode | null {
  const [chosen, setChosen] = useState(
    () => drills.toSorted((a, b) => timesOf(evidence, b.skills).length - timesOf(evidence, a.skills).length)[0]?.id,
  );
  const drill = drills.find(({ id }) => id === chosen);
  if (!drill) return null;
  const name = t('learn.progress.pace');
  const points = paceByDay(evidence, drill.skills, dayStart).slice(-MOST_DAYS);
  const slowest = Math.max(drill.par + 1, ...points.map(({ value }) => value));
  return (
    <section class="learn-panel" data-chart="pace">
      <header class="chart-head">
        <h2>{name}</h2>
        <select
          aria-label={t('learn.progress.paceOf')}
          value={chosen}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {drills.map(({ id }) => (
            <option key={id} value={id}>
              {study.gameText(`drill.${id}.title`)}
            </option>
          ))}
        </select>
      </header>
      <p class="small-print">{t('learn.progress.paceAbout', { par: drill.par / 1000 })}</p>
      <Chart
        name={name}
        empty={tForGame(study.gameUi.id, 'learn.progress.noData')}
        points={points}
        max={Math.ceil(slowest / AXIS_STEP_MS) * AXIS_STEP_MS}
        aim={drill.par}
        format={(ms) => t('learn.seconds', { seconds: formatSeconds(ms) })}
      />
    </section>
  );
}

export const ProgressScreen = withStudy(({ study }) => (
  <LearnPage study={study} place="progress" about={tForGame(study.gameUi.id, 'learn.progress.about')}>
    <PlanSummary study={study} />
    <Readiness study={study} />
    <WeakSkills study={study} />
    <div class="learn-pair">
      <PersonalBests study={study} />
      <DaysPractised study={study} />
    </div>
    <Fold id="figures" title={t('learn.progress.detail')}>
      <StepTimes study={study} />
      <div class="learn-pair">
        <Accuracy study={study} />
        <Pace study={study} />
      </div>
      <study.learning.DetailMap
        tallies={tallyDetails(study.evidence)}
        house={study.house}
        onDrill={(details) => navigate(urlOfPath('drill', 'details', details.join()))}
      />
    </Fold>
  </LearnPage>
));
