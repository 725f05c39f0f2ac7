import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameUi } from '../../../game-api/game-ui';
import { t } from '../../../i18n';
import { liveClass, STUCK_AFTER, STUCK_DAYS, type LiveClass } from '../../../school/live/routes';
import { readLocal, writeLocal } from '../../../storage/browser/local-storage';
import { call } from '../../../storage/school/client';
import { RadioGroup, Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { NoGroup } from '../shell/no-group';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { AssignDrill } from './assign-drill';
import { MemberTiles } from './member-tiles';
import { gameName, isWorking, type Names } from './names';
import { slipsPath } from './paths';
import { periodNamed, PERIODS, sinceOf, type Period } from './times';
import { useLive, type Live } from './use-live';

const PERIOD = 'school-period';

interface PartProps {
  readonly group: string;
  readonly view: LiveClass & { readonly names: Names };
  readonly task: Live<object>['task'];
}

/** What a new class needs next: learners, and then homework. */
function NextStep({ group, view: { members, hasHomework } }: Omit<PartProps, 'task'>): VNode | null {
  const step = !members.some(({ joined }) => joined) ? 'join' : hasHomework ? null : 'homework';
  if (step === null) return null;
  return (
    <section class="next-step" data-next-step={step}>
      <div>
        <h2>{t(`live.next.${step}.title`)}</h2>
        <p>{t(`live.next.${step}.about`)}</p>
      </div>
      <PathButton path={step === 'join' ? ['school', 'join', group] : ['school', 'homework']} look="button primary">
        {t(`live.next.${step}.action`)}
      </PathButton>
    </section>
  );
}

function StuckLearners({ group, view: { members, names, drills }, task }: PartProps): VNode | null {
  const rows = members
    .flatMap((member) => {
      // A drill can be set for a skill, so that says more than the lesson in which it was missed.
      const stuck = member.stuck.find(({ kind }) => kind === 'skill') ?? member.stuck[0];
      return stuck ? { member, stuck } : [];
    })
    .sort((a, b) => a.member.name.localeCompare(b.member.name));
  if (rows.length === 0) return null;
  return (
    <Section
      id="stuck"
      title={t('live.stuck.title')}
      about={t('live.stuck.about', { tries: STUCK_AFTER, days: STUCK_DAYS })}
    >
      <PagedTable
        name="stuck"
        page={5}
        headings={[t('supervisor.name'), t('live.stuck.on'), t('live.drill.heading')]}
        rows={rows}
        cells={({ member: { id: person, name, stuck: all }, stuck }) => [
          <PathButton path={['school', 'learner', person]} look="opener">
            {name}
          </PathButton>,
          <>
            {stuck.kind === 'skill' ? (
              <PathButton path={slipsPath(group, stuck.game, stuck.subject, 'week', person)} look="opener">
                {names.topic(stuck)}
              </PathButton>
            ) : (
              names.topic(stuck)
            )}
            <small>
              {t('live.stuck.run', { count: stuck.run })}
              {all.length > 1 && t('dot') + t('live.stuck.more', { count: all.length - 1 })}
            </small>
          </>,
          stuck.kind === 'skill' && (
            <AssignDrill {...{ group, person, drills, task }} game={stuck.game} skill={stuck.subject} />
          ),
        ]}
      />
    </Section>
  );
}

function MissedMost(props: PartProps & { period: Period; onPeriod: (period: Period) => void }): VNode {
  const { group, view, task, period, onPeriod } = props;
  const { members, missed, names, drills } = view;
  const manyGames = missed.some(({ game }) => game !== missed[0]?.game);
  return (
    <Section id="missed" title={t('live.missed.title')}>
      <RadioGroup
        name="period"
        label={t('live.period.label')}
        value={period}
        values={PERIODS}
        words={(each) => t(`live.period.${each}`)}
        onChange={onPeriod}
      />
      {missed.length === 0 && <p class="quiet">{t('live.missed.none')}</p>}
      <PagedTable
        name="missed"
        page={6}
        headings={[t('live.skill'), t('live.learners'), t('live.slips'), t('live.drill.heading')]}
        rows={missed}
        cells={({ game, skill, learners, misses }) => [
          <>
            <PathButton path={slipsPath(group, game, skill, period)} look="opener">
              {names.skill(game, skill)}
            </PathButton>
            {manyGames && <small>{gameName(game)}</small>}
          </>,
          <>
            {t('live.share', { count: learners, all: members.length })}
            <progress class="meter" value={learners} max={members.length} aria-hidden="true" />
          </>,
          misses,
          <AssignDrill {...{ group, game, skill, drills, task }} />,
        ]}
      />
    </Section>
  );
}

function Class({ games, group, teaches }: { games: readonly GameUi[]; group: string; teaches: boolean }): VNode {
  const [period, setPeriod] = useState(() => periodNamed(readLocal(PERIOD)));
  const load = (): Promise<LiveClass> => call(liveClass, { params: { group }, query: { since: sinceOf(period) } });
  const { view, failure, refresh, task } = useLive(games, load, [group]);
  // The page stays in place while the new period loads.
  useEffect(() => void (view && refresh()), [period]);
  const onPeriod = (next: Period): void => {
    writeLocal(PERIOD, next);
    setPeriod(next);
  };
  const hasMembers = view !== undefined && view.members.length > 0;
  return (
    <SchoolFrame
      tab="class"
      failure={failure}
      actions={
        hasMembers && (
          <>
            {teaches && <PathButton path={['school', 'group', group]}>{t('live.addLearners')}</PathButton>}
            <PathButton path={['school', 'room-round']} look={view.roomRoundOpen ? 'button primary' : 'button'}>
              {t(view.roomRoundOpen ? 'live.room.underWay' : 'live.room.title')}
            </PathButton>
          </>
        )
      }
    >
      {!view && !failure && <p role="status">{t('loading')}</p>}
      {view && teaches && <NextStep {...{ group, view }} />}
      {view && !teaches && !hasMembers && <p>{t('live.nobody')}</p>}
      {hasMembers && (
        <>
          <section class="stack" id="members">
            <h2>
              {t('live.working', {
                count: view.members.filter(isWorking).length,
                all: view.members.length,
              })}
            </h2>
            <MemberTiles {...view} />
          </section>
          <StuckLearners {...{ group, view, task }} />
          <MissedMost {...{ group, view, task, period, onPeriod }} />
        </>
      )}
    </SchoolFrame>
  );
}

/** `school/class`: the instructor's first page. */
export function ClassPage({ games, group, staff }: SchoolPageProps): VNode {
  if (group) return <Class games={games} group={group.id} teaches={mayChange(staff)} />;
  return (
    <SchoolFrame tab="class">
      <NoGroup />
    </SchoolFrame>
  );
}
