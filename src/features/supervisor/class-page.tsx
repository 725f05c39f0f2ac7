import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { byPerson, certificationOf } from '../../certify/records/certification';
import { classView, latestResults, type ClassView } from '../../certify/records/class-view';
import type { Cell } from '../../certify/staff-list/write-csv';
import type { Mark } from '../../engine/mark';
import { say, t, tDynamic, type KeysUnder } from '../../i18n';
import { markText } from '../../play/mark-words';
import { Section, Select } from '../../ui/fields';
import { PathButton } from '../../ui/path-button';
import { useLoaded } from '../../ui/use-loaded';
import { WorksheetButton } from '../learn/worksheet-button';
import { outcomeInFull } from './results/outcome';
import { CertificationBadge } from './shared/certification-badge';
import { ExportButtons } from './shared/export-buttons';
import { gamesInUse, loadGame, type SupervisorData } from './shared/supervisor-data';
import { SupervisorFrame } from './shared/supervisor-frame';
import { PagedTable } from './shared/table-and-search';
import { explainTaskError } from './shared/use-task';

const SHOWN_MISSES = 4;

async function viewOf({ games, summaries, records }: SupervisorData, gameId: string): Promise<ClassView> {
  const latest = latestResults(summaries, gameId, Date.now());
  const [
    {
      definition: { course },
      roundUi,
    },
    slips,
  ] = await Promise.all([loadGame(games, gameId), records.slips(latest.map(({ id }) => id))]);
  const skills = new Map(course.skills.map(({ id, name }) => [id, say(name)]));
  const nameOf = (mark: Mark): string =>
    skills.get(course.missedIn(mark)?.skill ?? '') ?? markText(roundUi.procedure.words, mark, 'title');
  return classView(latest, slips, nameOf);
}

function labels(...keys: KeysUnder<'supervisor'>[]): string[] {
  return keys.map((key) => t(`supervisor.${key}`));
}

function Tables({
  data,
  game,
  view: { missed, weak },
}: {
  data: SupervisorData;
  game: string;
  view: ClassView;
}): VNode {
  if (weak.length === 0) return <p>{t('supervisor.class.none')}</p>;
  const people = new Map(data.people.map((person) => [person.id, person]));
  const results = byPerson(data.summaries.filter((each) => each.game === game));
  const missedRows = (): Cell[][] => [
    labels('class.skill', 'class.people', 'class.sat', 'class.marks'),
    ...missed.map((each) => [each.name, each.people, weak.length, each.marks]),
  ];
  const weakRows = (): Cell[][] => [
    [...labels('name', 'badge', 'score'), ...missed.map(({ name }) => name)],
    ...weak.map(({ summary, misses }) => [
      people.get(summary.person)?.name ?? '',
      people.get(summary.person)?.badge ?? '',
      summary.score,
      ...missed.map(({ name }) => misses.find((each) => each.name === name)?.marks ?? 0),
    ]),
  ];
  return (
    <>
      <Section id="missed" title={t('supervisor.class.missed')}>
        {missed.length === 0 && <p>{t('supervisor.result.clean')}</p>}
        <ExportButtons name="missed" title={`${game}-class`} disabled={missed.length === 0} rows={missedRows} />
        <PagedTable
          name="missed"
          page={8}
          headings={labels('class.skill', 'class.people', 'class.marks')}
          rows={missed}
          cells={({ name, people: count, marks }) => [
            name,
            <>
              {t('supervisor.class.share', { count, all: weak.length })}
              <progress class="meter" value={count} max={weak.length} aria-hidden="true" />
            </>,
            marks,
          ]}
        />
      </Section>
      <Section id="weak" title={t('supervisor.class.weak')}>
        <ExportButtons name="weak" title={`${game}-people`} rows={weakRows} />
        <PagedTable
          name="weak"
          page={20}
          headings={labels('name', 'roster.status', 'class.latest', 'class.skill')}
          rows={weak}
          cells={({ summary, misses }) => [
            <PathButton path={[data.root, 'result', summary.id]} look="opener">
              {people.get(summary.person)?.name}
            </PathButton>,
            <CertificationBadge {...certificationOf(results.get(summary.person) ?? [], Date.now())} />,
            <>
              <span class="latest-result">{summary.score + t('dot') + outcomeInFull(summary)}</span>
              <small>{summary.exam}</small>
            </>,
            misses
              .slice(0, SHOWN_MISSES)
              .map(({ name, marks }) => t('supervisor.class.times', { name, count: marks }))
              .join(t('dot')) || t('supervisor.result.clean'),
          ]}
        />
      </Section>
    </>
  );
}

export function ClassPage({ data }: { data: SupervisorData }): VNode {
  const games = gamesInUse(data);
  const [game, setGame] = useState(games[0] ?? '');
  const view = useLoaded(() => viewOf(data, game), [game, data.summaries]);
  return (
    <SupervisorFrame
      data={data}
      tab="class"
      actions={<WorksheetButton />}
      failure={view.status === 'failed' ? explainTaskError(view.error) : null}
    >
      <p class="quiet">{t('supervisor.class.about')}</p>
      {games.length > 1 && (
        <Select
          name="game"
          label={t('supervisor.game')}
          value={game}
          values={games}
          words={(id) => tDynamic(`game.${id}.name`)}
          onChange={setGame}
        />
      )}
      {view.status === 'ready' && <Tables {...{ data, game }} view={view.value} />}
    </SupervisorFrame>
  );
}
