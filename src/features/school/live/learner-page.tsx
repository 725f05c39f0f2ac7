import type { VNode } from 'preact';
import { localDay } from '../../../formats/day';
import { groupBy } from '../../../formats/group-by';
import type { GameUi } from '../../../game-api/game-ui';
import { t } from '../../../i18n';
import { formatCalendarDay, formatDate } from '../../../i18n/format';
import { describeSettings } from '../../../play/describe-round';
import { findGame } from '../../../play/round-link';
import { learnerReport, REPORT_DAYS, type JudgedRound, type LearnerReport } from '../../../school/live/routes';
import { questionsOf } from '../../../school/practice/question-record';
import type { WorkKind } from '../../../school/practice/work-kind';
import { call } from '../../../storage/school/client';
import { addDays } from '../../../study/days';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import type { SchoolPageProps } from '../shell/page-props';
import { PersonTabs } from '../shell/person-tabs';
import { SchoolFrame } from '../shell/school-frame';
import { AssignDrill } from './assign-drill';
import { formatPractised } from './member-tiles';
import { gameName, isWorking, type Names } from './names';
import { slipsPath } from './paths';
import { ReplayButtons } from './replay-buttons';
import { useLive, type Live } from './use-live';

type View = LearnerReport & { readonly names: Names };

function Days({ quarters, now }: View): VNode {
  const first = addDays(localDay(now), 1 - REPORT_DAYS);
  const days = [...groupBy(quarters, ({ at }) => localDay(at))]
    .filter(([day]) => day >= first)
    .sort(([a], [b]) => (a < b ? 1 : -1));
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
        headings={(['day', 'lessons', 'questions', 'drills', 'rounds', 'slips'] as const).map((key) =>
          t(`live.days.${key}`),
        )}
        rows={days}
        cells={([day, parts]) => [
          formatCalendarDay(day),
          countOf(parts, 'lesson'),
          countOf(parts, 'question'),
          countOf(parts, 'drill'),
          countOf(parts, 'round', 'shift'),
          parts.reduce((sum, { slips }) => sum + slips, 0),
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

function Lessons({ id: person, group, lessons, stuck, names }: View): VNode {
  const rows = [...groupBy(lessons, ({ game }) => game)].flatMap(([game, begun]) =>
    names.lessonsOf(game).flatMap((id) => begun.filter(({ lesson }) => lesson === id)),
  );
  const about =
    rows.length === 0
      ? t('live.lessons.none')
      : t('live.lessons.done', { count: rows.filter(({ done }) => done).length });
  return (
    <Section id="lessons" title={t('live.lessons.title')} about={about}>
      <PagedTable
        name="lessons"
        page={10}
        headings={[t('live.kind.lesson'), t('live.lessons.state'), t('live.lessons.wrong')]}
        rows={rows}
        cells={({ game, lesson, done, wrongAnswers }) => [
          <>
            {names.lesson(game, lesson)}
            <small>{gameName(game)}</small>
          </>,
          <span class="standing" data-lesson={lesson} data-done={done}>
            {t(done ? 'live.lessons.finished' : 'live.lessons.begun')}
            {stuck.some(({ kind, subject }) => subject === (kind === 'lesson' ? lesson : questionsOf(lesson))) && (
              <span class="badge major">{t('live.stuck.title')}</span>
            )}
          </span>,
          wrongAnswers > 0 && group !== null ? (
            <PathButton path={slipsPath(group, game, questionsOf(lesson), 'ever', person)}>
              {t('live.lessons.seeWrong', { count: wrongAnswers })}
            </PathButton>
          ) : (
            wrongAnswers
          ),
        ]}
      />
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
    <SchoolFrame tab="class" title={view?.name ?? t('live.learner')} failure={failure}>
      <PersonTabs person={person} />
      {view && (
        <div class="stack live-list">
          <p data-working={isWorking(view)}>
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
