import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { personMatcher } from '../../../certify/people/identity';
import { leadingTest, type ObservedTest } from '../../../certify/observation/observed-test';
import { rosterOf, STATUSES, type Status } from '../../../certify/records/certification';
import type { Cell } from '../../../certify/staff-list/write-csv';
import { groupBy } from '../../../formats/group-by';
import { t, tDynamic } from '../../../i18n';
import { Select } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { describeObserved, ObservedNote } from '../observed/observed-status';
import { WaitingResults } from '../results/waiting-results';
import { CertificationBadge, describeCertification } from '../shared/certification-badge';
import { ExportButtons } from '../shared/export-buttons';
import { gamesInUse, mayChange, type SupervisorData } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { PagedTable, SearchField } from '../shared/table-and-search';
import { FirstSteps } from './first-steps';

const ALL = 'all';

export function RosterPage({ data }: { data: SupervisorData }): VNode {
  const [search, setSearch] = useState('');
  const [status, setStatus] = useState<Status | typeof ALL>(ALL);
  const [game, setGame] = useState(ALL);
  const inUse = useMemo(() => gamesInUse(data), [data]);
  const games = useMemo(() => (game === ALL ? inUse : [game]), [inUse, game]);
  const lines = useMemo(() => rosterOf(data.people, data.summaries, games, Date.now()), [data, games]);
  const matches = personMatcher(search);
  const found = lines.filter(
    ({ person, certifications }) =>
      matches(person) && (status === ALL || certifications.some((each) => each.status === status)),
  );
  const { school } = data;
  const who = [t('supervisor.name'), t('supervisor.badge'), ...(school ? [t('school.group')] : [])];
  const gameNames = games.map((id) => tDynamic(`game.${id}.name`));
  const observed = useMemo(() => groupBy(data.observedTests, (test) => `${test.person} ${test.game}`), [data]);
  const observedIn = (person: string, id: string | undefined): ObservedTest | undefined =>
    leadingTest(observed.get(`${person} ${id}`) ?? []);
  const observedGames = games.filter((id) => data.observedTests.some((test) => test.game === id));

  const rows = (): Cell[][] => [
    [
      ...who,
      ...(school ? [t('schoolRecords.language')] : []),
      ...gameNames.flatMap((name) => [name, name + t('dot') + t('supervisor.roster.expires')]),
      ...observedGames.map((id) => tDynamic(`game.${id}.name`) + t('dot') + t('observed.one')),
    ],
    ...found.map(({ person, certifications }) => [
      person.name,
      person.badge,
      ...(school?.placementOf(person) ?? []),
      ...certifications.flatMap((each) => [describeCertification(each), each.expiresOn ?? '']),
      ...observedGames.map((id) => describeObserved(observedIn(person.id, id))),
    ]),
  ];

  return (
    <SupervisorFrame
      data={data}
      tab="roster"
      actions={
        mayChange(data) && (
          <>
            <PathButton path={[data.root, 'import']} look="button primary">
              {t('supervisor.roster.import')}
            </PathButton>
            <PathButton path={[data.root, 'person']}>{t('supervisor.roster.add')}</PathButton>
          </>
        )
      }
    >
      {!school && <FirstSteps data={data} />}
      <WaitingResults data={data} />
      {lines.length > 0 && (
        <>
          <div class="fields narrow" role="search">
            <SearchField value={search} onChange={setSearch} />
            {inUse.length > 1 && (
              <Select
                name="game"
                label={t('supervisor.game')}
                value={game}
                values={[ALL, ...inUse]}
                words={(id) => tDynamic(id === ALL ? 'supervisor.roster.all' : `game.${id}.name`)}
                onChange={setGame}
              />
            )}
            <Select
              name="status"
              label={t('supervisor.roster.status')}
              value={status}
              values={[ALL, ...STATUSES] as const}
              words={(id) => t(id === ALL ? 'supervisor.roster.all' : `supervisor.standing.${id}`)}
              onChange={setStatus}
            />
          </div>
          <ExportButtons title="roster" disabled={found.length === 0} rows={rows}>
            <p class="quiet" role="status" data-found={found.length}>
              {t(found.length > 0 ? 'supervisor.roster.found' : 'supervisor.roster.none', { count: found.length })}
            </p>
          </ExportButtons>
          <PagedTable
            name="roster"
            headings={[...who, ...gameNames]}
            rows={found}
            cells={({ person, certifications }) => [
              <PathButton path={[data.root, 'person', person.id]} look="opener">
                {person.name}
              </PathButton>,
              person.badge,
              ...(school ? [<school.Placement key={person.id} person={person} />] : []),
              ...certifications.map((each, i) => (
                <>
                  <CertificationBadge {...each} />
                  <ObservedNote test={observedIn(person.id, games[i])} />
                </>
              )),
            ]}
          />
        </>
      )}
    </SupervisorFrame>
  );
}
