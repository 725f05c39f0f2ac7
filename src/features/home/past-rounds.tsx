import type { VNode } from 'preact';
import { score } from '../../engine/mark';
import type { GameUi } from '../../game-api/game-ui';
import { t, tForGame } from '../../i18n';
import { formatDate, formatDuration } from '../../i18n/format';
import { describeSettings, roundName } from '../../play/describe-round';
import type { RoundRecord } from '../../storage/rounds/round-record';
import type { RoundList } from '../../storage/rounds/round-store';
import { navigate, urlOfPath } from '../../ui/address';
import { Icon, IconButton } from '../../ui/icon';
import './past-rounds.css';

/** Loaded on demand, to keep the home screen small. */
async function save(record: RoundRecord): Promise<void> {
  (await import('../../ui/download')).saveRoundFile(record);
}

function Row({ gameUi, record }: { gameUi: GameUi; record: RoundRecord }): VNode {
  const { id, takenOver, file, settings, finishedAt, startedAt, elapsed } = record;
  const finished = finishedAt !== null;
  const { shift } = settings;
  const title = finished ? roundName(record) : t(shift ? 'home.unfinishedShift' : 'home.unfinished');
  const outcome = finished ? t('card.slips', { count: file.marks.length }) : t('home.tapToResume');
  return (
    <li>
      <button type="button" class="past-round" data-round={id} onClick={() => navigate(urlOfPath('round', id))}>
        <b class={finished && file.marks.length === 0 && !takenOver ? 'past-score clean' : 'past-score'}>
          {!finished ? '…' : shift ? <Icon name="chip" /> : score(file.marks)}
        </b>
        <span>
          <b>{[title, outcome, formatDuration(elapsed)].join(t('dot'))}</b>
          <span class="quiet">{describeSettings(gameUi, settings)}</span>
        </span>
        <span class="quiet past-date">{formatDate(finishedAt ?? startedAt)}</span>
      </button>
      <IconButton icon="save" label={tForGame(file.game, 'card.saveFile')} onClick={() => void save(record)} />
    </li>
  );
}

interface PastRoundsProps {
  readonly gameUi: GameUi;
  readonly list: RoundList;
  readonly onMore: () => void;
}

export function PastRounds({ gameUi, list, onMore }: PastRoundsProps): VNode {
  return (
    <section class="past">
      <h2 class="eyebrow">{tForGame(gameUi.id, 'home.past')}</h2>
      {list.records.length === 0 && <p class="quiet">{tForGame(gameUi.id, 'home.noneYet')}</p>}
      <ul>
        {list.records.map((record) => (
          <Row key={record.id} gameUi={gameUi} record={record} />
        ))}
      </ul>
      {list.damaged > 0 && <p class="notice">{t('home.damaged', { count: list.damaged })}</p>}
      {list.more && (
        <button type="button" class="button" onClick={onMore}>
          {t('home.more')}
        </button>
      )}
    </section>
  );
}
