import type { VNode } from 'preact';
import { localDay } from '../../../formats/day';
import { groupBy } from '../../../formats/group-by';
import type { GameUi } from '../../../game-api/game-ui';
import { t } from '../../../i18n';
import { formatCalendarDay, formatDate } from '../../../i18n/format';
import { describeSettings } from '../../../play/describe-round';
import { findGame } from '../../../play/round-link';
import { learnerReport, REPORT_DAYS, type JudgedRound, type LearnerReport } from '../../../school/live/routes';
import type { WorkKind } from '../../../school/practice/work-kind';
import { call } from '../../../storage/school/client';
import { addDays } from '../../../study/days';
import { Section } from '../../../ui/fields';
import { Icon } from '../../../ui/icon';
import { PathButton } from '../../../ui/path-button';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import type { SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { AssignDrill } from './assign-drill';
import { formatPractised } from './member-tiles';
import { gameName, type Names } from './names';
import { slipsPath } from './paths';
import { ReplayButtons } from './replay-buttons';
import { useLive, type Live } from './use-live';

type View = LearnerReport & { readonly names: Names };

function Days({ quarters, now }: View): VNode {
  const first = addDays(localDay(now), 1 - REPORT_DAYS);
  const days = [...groupBy(quarters, ({ at }) => localDay(at))]
    .filter(([day]) => day >= first)
    .sort(([a], [b]) => (a < b ? 1 : -1))
    .map(([day, parts]) => ({ day, parts, minutes: Math.ceil(parts.reduce((sum, { ms }) => sum + ms, 0) / 60_000) }));
  const most = Math.max(...days.map(({ minutes }) => minutes), 1);
  const countOf = (parts: View['quarters'], ...kinds: WorkKind[]): number =>
    parts.reduce((sum, { kind, count }) => sum + (kinds.includes(kind) ? count : 0), 0);
  return (
    <Section
      id="days"
      title={t('live.days.title')}
      about={t('live.days.about', { count: days.length, all: REPORT_DAYS })}
    >
      <PagedTable
        name="days"
        page={7}
        headings={(['day', 'minutes', 'lessons', 'drills', 'rounds'] as const).map((key) => t(`live.days.${key}`))}
        rows={days}
        cells={({ day, parts, minutes }) => [
          formatCalendarDay(day),
          <>
            {minutes}
            <progress class="meter" value={minutes} max={most} aria-hidden="true" />
          </>,
          countOf(parts, 'lesson'),
          countOf(parts, 'drill'),
          countOf(parts, 'round', 'shift'),
        ]}
      />
    </Section>
  );
}

function WeakSkills({ view, task }: { view: View; task: Live<object>['task'] }): VNode {
  const { id: person, group, weak, stuck, names, drills } = view;
  return (
    <Section id="weak" title={t('live.weak.title')}>
      {weak.length === 0 && <p class="quiet">{t('live.weak.none')}</p>}
      <PagedTable
        name="weak"
        page={6}
        headings={[t('live.skill'), t('live.weak.latest'), t('live.drill.heading')]}
        rows={weak}
        cells={({ game, subject: skill, right, tries }) => [
          group === null ? (
            names.skill(game, skill)
          ) : (
            <PathButton path={slipsPath(group, game, skill, 'ever', person)} look="opener">
              {names.skill(game, skill)}
            </PathButton>
          ),
          <span class="standing">
            {t('live.weak.right', { right, tries })}
            {stuck.some((each) => each.kind === 'skill' && each.game === game && each.subject === skill) && (
              <span class="badge major">{t('live.stuck.title')}</span>
            )}
          </span>,
          <AssignDrill {...{ group, game, skill, person, drills, task }} />,
        ]}
      />
    </Section>
  );
}

function Lessons({ lessons, stuck, names }: View): VNode {
  return (
    <Section id="lessons" title={t('live.lessons.title')}>
      {lessons.length === 0 && <p class="quiet">{t('live.lessons.none')}</p>}
      {[...groupBy(lessons, ({ game }) => game)].map(([game, all]) => {
        const begun = names.lessonsOf(game).flatMap((id) => all.filter(({ lesson }) => lesson === id));
        return (
          <div key={game} class="stack">
            <h3>
              {gameName(game) + t('dot') + t('live.lessons.done', { count: begun.filter(({ done }) => done).length })}
            </h3>
            <ul class="lesson-chips">
              {begun.map(({ lesson, done }) => (
                <li key={lesson} data-lesson={lesson} data-done={done}>
                  {done && <Icon name="tick" />}
                  {names.lesson(game, lesson)}
                  {stuck.some(({ kind, subject }) => kind === 'lesson' && subject === lesson) ? (
                    <span class="badge major">{t('live.stuck.title')}</span>
                  ) : (
                    !done && <small class="quiet">{t('live.lessons.begun')}</small>
                  )}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </Section>
  );
}

function Rounds({ view: { id: person, rounds }, games }: { view: View; games: readonly GameUi[] }): VNode {
  const nameOf = ({ game, settings }: JudgedRound): string =>
    gameName(game) + (settings.shift ? t('dot') + t('shiftOf', { minutes: settings.shift }) : '');
  return (
    <Section
      id="rounds"
      title={t('live.rounds.title')}
      about={t(rounds.length > 0 ? 'live.rounds.about' : 'live.rounds.none')}
    >
      <PagedTable
        name="rounds"
        page={8}
        headings={[t('live.kind.round'), t('supervisor.score'), t('live.replay.open')]}
        rows={rounds}
        cells={(round) => [
          <>
            {nameOf(round) + t('dot') + formatDate(round.doneAt)}
            <small>{describeSettings(findGame(games, round.game), round.settings)}</small>
          </>,
          <>
            <b>{round.score}</b>
            <small>
              {t('card.slips', { count: round.marks })}
              {round.coached && t('dot') + t('live.rounds.coached')}
            </small>
          </>,
          <ReplayButtons place={{ person, work: round.work }} />,
        ]}
      />
    </Section>
  );
}

/** `school/learner/<person>`. */
export function LearnerPage({ games, id: person = '' }: SchoolPageProps): VNode {
  const { view, failure, task } = useLive(games, () => call(learnerReport, { params: { person } }), [person]);
  return (
    <SchoolFrame
      tab="class"
      title={view?.name ?? t('live.learner')}
      failure={failure}
      actions={<PathButton path={['school', 'person', person]}>{t('live.toRoster')}</PathButton>}
    >
      {view && (
        <div class="stack live-list">
          <p data-working={view.activity !== null}>
            <span class="presence">{view.names.presence(view)}</span>
            <span class="quiet">{t('dot') + formatPractised(view, view.now)}</span>
          </p>
          <WeakSkills {...{ view, task }} />
          <Days {...view} />
          <Lessons {...view} />
          <Rounds {...{ view, games }} />
        </div>
      )}
    </SchoolFrame>
  );
}
