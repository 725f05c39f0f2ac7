import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameUi } from '../../../game-api/game-ui';
import { t, tDynamic } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import {
  endRoomRound,
  roomResults,
  startRoomRound,
  type RoomChoice,
  type RoomResults,
} from '../../../school/live/routes';
import { call } from '../../../storage/school/client';
import { ActionButton } from '../../../ui/controls';
import { RadioGroup, Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { NoGroup } from '../shell/no-group';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { gameName, type Names } from './names';
import { ReplayButtons } from './replay-buttons';
import { useLive } from './use-live';

const MODES = ['guided', 'practice'] as const;

function choiceName(game: string, choice: 'mode' | 'extent', value: string, part: 'name' | 'about' = 'name'): string {
  return tDynamic(`choice.${choice}.${value}.${part}`, {}, game);
}

interface StartProps {
  readonly games: readonly GameUi[];
  readonly last: RoomChoice | null;
  readonly busy: boolean;
  readonly onStart: (choice: RoomChoice) => void;
}

function StartForm({ games, last, busy, onStart }: StartProps): VNode {
  const [game, setGame] = useState(last?.game ?? games[0]?.id ?? '');
  const [mode, setMode] = useState(last?.mode ?? 'practice');
  const [wanted, setExtent] = useState(last?.extent ?? 'full');
  const extents = games.find(({ id }) => id === game)?.choices.find(({ name }) => name === 'extent')?.values ?? [];
  const extent = extents.includes(wanted) ? wanted : 'full';
  return (
    <Section id="start" title={t(last ? 'live.room.another' : 'live.room.start')} about={t('live.room.about')}>
      <RadioGroup
        name="game"
        label={t('supervisor.game')}
        value={game}
        values={games.map(({ id }) => id)}
        words={gameName}
        onChange={setGame}
      />
      <RadioGroup
        name="mode"
        label={t('choice.mode.label')}
        value={mode}
        values={MODES}
        words={(each) => choiceName(game, 'mode', each)}
        onChange={setMode}
      />
      <RadioGroup
        name="extent"
        label={t('choice.extent.label')}
        value={extent}
        values={extents}
        words={(each) => choiceName(game, 'extent', each)}
        note={choiceName(game, 'extent', extent, 'about')}
        onChange={setExtent}
      />
      <ActionButton id="deal" look="primary" disabled={busy} onClick={() => onStart({ game, mode, extent })}>
        {t('live.room.deal')}
      </ActionButton>
    </Section>
  );
}

function Results({ room, names }: { room: RoomResults; names: Names }): VNode {
  const { game, mode, extent, startedAt, ended, slips } = room;
  const members = room.members.toSorted((a, b) => Number(!a.dealt) - Number(!b.dealt) || a.name.localeCompare(b.name));
  const finished = members.filter(({ dealt }) => dealt).length;
  const about = [
    gameName(game),
    choiceName(game, 'mode', mode),
    choiceName(game, 'extent', extent),
    formatDate(startedAt),
  ];
  return (
    <div class="stack live-list">
      <div>
        <h2 data-finished={finished}>{t('live.room.finished', { count: finished, all: members.length })}</h2>
        <p class="quiet">{[...about, ...(ended ? [t('live.room.ended')] : [])].join(t('dot'))}</p>
        <progress class="meter" value={finished} max={members.length} aria-hidden="true" />
      </div>
      {slips.length > 0 && (
        <Section id="shared" title={t('live.room.shared')}>
          <PagedTable
            name="shared"
            page={5}
            headings={[t('live.slip'), t('live.learners'), t('live.room.example')]}
            rows={slips}
            cells={({ mark, learners, ...place }) => [
              names.mark(game, mark, 'title'),
              <>
                {t('live.share', { count: learners, all: finished })}
                <progress class="meter" value={learners} max={finished} aria-hidden="true" />
              </>,
              <ReplayButtons place={place} />,
            ]}
          />
        </Section>
      )}
      <Section id="scores" title={t('live.learners')} about={t('live.room.firstTry')}>
        <PagedTable
          name="scores"
          headings={[t('supervisor.name'), t('supervisor.score'), t('live.replay.open')]}
          rows={members}
          cells={({ id: person, name, dealt, ...presence }) => [
            <PathButton path={['school', 'learner', person]} look="opener">
              {name}
            </PathButton>,
            dealt ? (
              <>
                <b>{dealt.score}</b>
                <small>{t('card.slips', { count: dealt.marks })}</small>
              </>
            ) : (
              <>
                {t('live.room.notFinished')}
                {!ended && <small>{names.presence(presence)}</small>}
              </>
            ),
            dealt && <ReplayButtons place={{ person, work: dealt.work }} />,
          ]}
        />
      </Section>
    </div>
  );
}

function RoomRound({ games, group, teaches }: { games: readonly GameUi[]; group: string; teaches: boolean }): VNode {
  const params = { group };
  const { view, failure, task } = useLive(games, async () => ({ room: await call(roomResults, { params }) }), [group]);
  const open = view?.room?.ended === false ? view.room : null;
  const end = (id: string): void => task.run(() => call(endRoomRound, { params, body: { id } }));
  const start = (body: RoomChoice): void => task.run(() => call(startRoomRound, { params, body }));
  const results = view?.room && <Results room={view.room} names={view.names} />;
  return (
    <SchoolFrame
      tab="class"
      title={t('live.room.title')}
      chooser
      failure={failure}
      actions={
        open &&
        teaches && (
          <ActionButton id="end" disabled={task.busy} onClick={() => end(open.id)}>
            {t('live.room.end')}
          </ActionButton>
        )
      }
    >
      {view && !open && teaches && <StartForm games={games} last={view.room} busy={task.busy} onStart={start} />}
      {view?.room === null && !teaches && <p>{t('live.room.none')}</p>}
      {results}
    </SchoolFrame>
  );
}

/** `school/room-round`: deals one round to the chosen group, and shows how it goes. */
export function RoomRoundPage({ games, group, staff }: SchoolPageProps): VNode {
  if (group) return <RoomRound games={games} group={group.id} teaches={mayChange(staff)} />;
  return (
    <SchoolFrame tab="class">
      <NoGroup />
    </SchoolFrame>
  );
}
