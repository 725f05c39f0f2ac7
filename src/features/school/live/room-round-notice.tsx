import { render, type VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { readLocal, writeLocal } from '../../../storage/browser/local-storage';
import { briefing } from '../../../storage/school/sync';
import { navigate, urlOf, useAddress } from '../../../ui/address';
import { IconButton } from '../../../ui/icon';
import { useSignalValue } from '../../../ui/use-signal-value';
import { lockedSitting } from '../../exam/attempts/device-lock';
import '../words/en/room-round-notice';
import './room-round-notice.css';

const SEEN = 'room-round-seen';

/** Home offers the round itself. The others are exams, or are not a learner's screens. */
const QUIET_SCREENS: readonly string[] = ['', 'exam', 'mock', 'sitting', 'room', 'school', 'supervisor', 'join'];

const TABLE_SCREENS: readonly string[] = ['round', 'replay', 'lesson', 'drill', 'today', 'page'];

function Notice({ atTable, onOpen, onClose }: { atTable: boolean; onOpen: () => void; onClose: () => void }): VNode {
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-room-round', true);
    return () => document.documentElement.removeAttribute('data-room-round');
  }, []);
  return (
    <aside class={atTable ? 'room-round-notice at-table' : 'room-round-notice'} aria-label={t('roomRoundNotice.title')}>
      <button type="button" data-open-room-round onClick={onOpen}>
        <b role="status">{t('roomRoundNotice.title')}</b>
        <span>{t('roomRoundNotice.open')}</span>
      </button>
      <IconButton icon="close" label={t('close')} onClick={onClose} />
    </aside>
  );
}

function RoomRoundNotice(): VNode | null {
  const { roomRound, person } = useSignalValue(briefing) ?? {};
  const { path, query } = useAddress();
  const [seen, setSeen] = useState(() => readLocal(SEEN));
  const key = `${person?.id} ${roomRound?.id}`;
  const dismiss = (): void => {
    writeLocal(SEEN, key);
    setSeen(key);
  };
  const dealing = query.has('seed') && query.get('seed') === new URLSearchParams(roomRound?.link).get('seed');
  useLayoutEffect(() => void (dealing && dismiss()), [dealing, key]);
  const screen = path[0] ?? (query.has('seed') ? 'round' : '');
  const quiet = QUIET_SCREENS.includes(screen) || lockedSitting() !== null;
  if (!roomRound || roomRound.finished || dealing || seen === key || quiet) return null;
  return (
    <Notice
      atTable={TABLE_SCREENS.includes(screen)}
      onOpen={() => navigate(urlOf(roomRound.link, ''))}
      onClose={dismiss}
    />
  );
}

/** From now on, tells a learner who is on another screen when their instructor deals a round to the room. */
export function showRoomRoundNotices(): void {
  render(<RoomRoundNotice />, document.body.appendChild(document.createElement('div')));
}
