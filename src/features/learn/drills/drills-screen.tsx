import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Drill } from '../../../engine/course';
import { stream } from '../../../engine/random';
import type { ThumbUi } from '../../../game-api/thumb-ui';
import { t, tForGame } from '../../../i18n';
import { formatSeconds } from '../../../i18n/format';
import { lessonProgress } from '../../../study/lessons';
import { latestPace } from '../../../study/readiness';
import { Loading } from '../../../ui/error-page';
import { PathButton } from '../../../ui/path-button';
import { Fold } from '../fold';
import { WorksheetButton } from '../worksheet-button';
import { LearnPage } from '../page';
import type { Study } from '../study';
import { withStudy } from '../with-study';
import { useThumbUi } from './use-thumb-ui';
import '../words/en/phrasebook';

interface TileProps {
  readonly id: string;
  readonly title: string;
  readonly about: string;
  readonly tag?: string | false;
  /** What to learn first. A drill that has one does not invite a tap on Start. */
  readonly hint?: ComponentChildren;
  /** Where the Start button goes. */
  readonly path: readonly string[];
  /** Goes beside the Start button. */
  readonly children?: ComponentChildren;
}

function Tile({ id, title, about, tag, hint, path, children }: TileProps): VNode {
  return (
    <li class="learn-panel drill-tile" data-drill={id}>
      <div>
        {tag && <p class="eyebrow">{tag}</p>}
        <h2>{title}</h2>
        <p class="small-print">{about}</p>
        {hint}
      </div>
      <div class="drill-start">
        {children}
        <PathButton
          path={path}
          look={hint ? 'button' : 'button primary'}
          label={t('learn.drills.startNamed', { title })}
        >
          {t('learn.drills.start')}
        </PathButton>
      </div>
    </li>
  );
}

interface DrillTileProps {
  readonly study: Study;
  readonly drill: Drill;
  readonly forThumb: boolean;
}

function DrillTile({ study, drill: { id, skills, par }, forThumb }: DrillTileProps): VNode {
  const [only, setOnly] = useState('');
  const title = study.gameText(`drill.${id}.title`);
  const { ms, tries } = latestPace(study.evidence, skills);
  const pace = t(tries > 0 ? 'learn.drills.pace' : 'learn.drills.aim', { par: par / 1000, seconds: formatSeconds(ms) });
  const distinct = [...new Set(skills)];
  const untaught = (only ? [only] : distinct)
    .flatMap((skill) => study.skill(skill)?.lesson ?? [])
    .find((lesson) => !lessonProgress(lesson, study.evidence).done);
  return (
    <Tile
      id={id}
      title={title}
      path={only ? ['drill', 'skill', only] : ['drill', id]}
      about={pace}
      tag={forThumb && t('learn.drills.thumb')}
      hint={
        untaught && (
          <PathButton path={['lesson', untaught]} look="learn-first">
            {t('learn.drills.learnFirst', { title: study.lessonTitle(untaught) })}
          </PathButton>
        )
      }
    >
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
    </Tile>
  );
}

function SkillTile({ study }: { study: Study }): VNode {
  const { skills, lessons } = study;
  const [chosen, setChosen] = useState(skills[0]?.id ?? '');
  const unitOf = (lesson: string): string | undefined => lessons.find(({ id }) => id === lesson)?.unit;
  const title = t('learn.drills.oneSkill');
  return (
    <Tile
      id="skill"
      title={title}
      path={['drill', 'skill', chosen]}
      about={tForGame(study.gameUi.id, 'learn.drills.oneSkillAbout')}
    >
      <select aria-label={title} value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
        {[...new Set(lessons.map(({ unit }) => unit))].map((unit) => (
          <optgroup key={unit} label={study.gameText(`unit.${unit}`)}>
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
    </Tile>
  );
}

function DifferencesTile({ study: { houses, settings } }: { study: Study }): VNode | null {
  const own = houses.find(({ setting }) => setting === settings.house);
  const others = houses.filter((house) => house !== own);
  const [from, setFrom] = useState(others[0]?.id);
  if (!own || from === undefined) return null;
  const title = t('learn.drills.differences');
  return (
    <Tile
      id="differences"
      title={title}
      path={['drill', 'differences', from, own.id]}
      about={t('learn.drills.differencesAbout')}
    >
      <select aria-label={t('learn.drills.from')} value={from} onChange={(event) => setFrom(event.currentTarget.value)}>
        {others.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </Tile>
  );
}

function suitsThumb(study: Study, thumbUi: ThumbUi, { skills }: Drill): boolean {
  return [...new Set(skills)].every((id) => {
    const exercise = study.skill(id)?.exercise(study.house, stream('usable'));
    return exercise && (exercise.game !== undefined || thumbUi.fits(exercise.span));
  });
}

/** On a phone, the drills for one thumb come first. */
export const DrillsScreen = withStudy(({ study }) => {
  const thumbUi = useThumbUi(study);
  if (thumbUi === 'loading') return <Loading />;
  const tiles = study.drills
    .map((drill) => ({ drill, forThumb: thumbUi !== null && suitsThumb(study, thumbUi, drill) }))
    .sort((a, b) => Number(b.forThumb) - Number(a.forThumb));
  const { shiftLessons } = study;
  const shiftBegun = shiftLessons.some((id) => study.isDone(id));
  const isOfShift = ({ skills: [first = ''] }: Drill): boolean =>
    shiftLessons.includes(study.skill(first)?.lesson ?? '');
  const tilesOf = (ofShift: boolean): VNode[] =>
    tiles
      .filter(({ drill }) => isOfShift(drill) === ofShift)
      .map((tile) => <DrillTile key={tile.drill.id} study={study} {...tile} />);
  return (
    <LearnPage study={study} place="drills" about={t('learn.drills.about', { house: study.houseName })}>
      <ul class="learn-grid">{tilesOf(false)}</ul>
      <div class="learn-part">
        {shiftLessons.length > 0 && (
          <Fold id="shift-drills" title={study.gameText('unit.shift')} startsOpen={shiftBegun}>
            <ul class="learn-grid">{tilesOf(true)}</ul>
          </Fold>
        )}
        <Fold id="other-drills" title={t('learn.drills.others')}>
          <ul class="learn-grid">
            <Tile
              id="listening"
              title={t('phrasebook.drill.title')}
              about={t('phrasebook.drill.about')}
              path={['phrasebook', 'listen']}
            />
            <SkillTile study={study} />
            <DifferencesTile study={study} />
          </ul>
        </Fold>
      </div>
      <WorksheetButton />
    </LearnPage>
  );
});
