import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Drill } from '../../../engine/course';
import { t, tForGame } from '../../../i18n';
import { formatSeconds } from '../../../i18n/format';
import { placeIn } from '../../../study/lessons';
import { READY } from '../../../study/readiness';
import { median, timesOf } from '../../../study/trends';
import { PathButton } from '../../../ui/path-button';
import { LearnPage } from '../page';
import type { Study } from '../study';
import { withStudy } from '../with-study';
import { DifferencesTile } from './differences-tile';

function DrillTile({ study, drill: { id, skills, par } }: { study: Study; drill: Drill }): VNode {
  const [only, setOnly] = useState('');
  const title = study.word(`drill.${id}.title`);
  const times = timesOf(study.evidence, skills).slice(-READY.timed);
  const pace = { par: par / 1000, seconds: formatSeconds(median(times.map(({ ms }) => ms))) };
  const distinct = [...new Set(skills)];
  const untaught = (only ? [only] : distinct)
    .flatMap((skill) => study.skill(skill)?.lesson ?? [])
    .find((lesson) => !placeIn(lesson, study.evidence).done);
  return (
    <li class="learn-panel drill-tile" data-drill={id}>
      <div>
        <h2>{title}</h2>
        <p class="small-print">{t(times.length > 0 ? 'learn.drills.pace' : 'learn.drills.aim', pace)}</p>
        {untaught && (
          <PathButton path={['lesson', untaught]} look="learn-first">
            {t('learn.drills.learnFirst', { title: study.lessonTitle(untaught) })}
          </PathButton>
        )}
      </div>
      <div class="drill-start">
        <PathButton
          path={only ? ['drill', 'skill', only] : ['drill', id]}
          look="button primary"
          label={t('learn.drills.startNamed', { title })}
        >
          {t('learn.drills.start')}
        </PathButton>
        {distinct.length > 1 && (
          <select
            aria-label={t('learn.drills.narrow', { title })}
            onChange={(event) => setOnly(event.currentTarget.value)}
          >
            <option value="">{t('learn.drills.mixed')}</option>
            {distinct.map((skill) => (
              <option key={skill} value={skill}>
                {study.skillName(skill)}
              </option>
            ))}
          </select>
        )}
      </div>
    </li>
  );
}

function SkillTile({ study }: { study: Study }): VNode {
  const { skills, lessons } = study;
  const [chosen, setChosen] = useState(skills[0]?.id ?? '');
  const unitOf = (lesson: string): string | undefined => lessons.find(({ id }) => id === lesson)?.unit;
  const title = t('learn.drills.oneSkill');
  return (
    <li class="learn-panel drill-tile" data-drill="skill">
      <div>
        <h2>{title}</h2>
        <p class="small-print">{tForGame(study.gameUi.id, 'learn.drills.oneSkillAbout')}</p>
      </div>
      <div class="drill-start">
        <PathButton
          path={['drill', 'skill', chosen]}
          look="button primary"
          label={t('learn.drills.startNamed', { title })}
        >
          {t('learn.drills.start')}
        </PathButton>
        <select aria-label={title} value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
          {[...new Set(lessons.map(({ unit }) => unit))].map((unit) => (
            <optgroup key={unit} label={study.word(`unit.${unit}`)}>
              {skills
                .filter(({ lesson }) => unitOf(lesson) === unit)
                .map(({ id }) => (
                  <option key={id} value={id}>
                    {study.skillName(id)}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </div>
    </li>
  );
}

export const DrillsScreen = withStudy(({ study }) => (
  <LearnPage study={study} place="drills" about={t('learn.drills.about', { house: study.houseName })}>
    <ul class="learn-grid">
      {study.drills.map((drill) => (
        <DrillTile key={drill.id} study={study} drill={drill} />
      ))}
      <SkillTile study={study} />
      <DifferencesTile study={study} />
    </ul>
  </LearnPage>
));
