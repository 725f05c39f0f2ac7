import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ScreenProps } from '../../game-api/screen';
import { t } from '../../i18n';
import { explainInputError } from '../../i18n/input-errors';
import { CATCH_UP_MINUTES } from '../../school/room/gaps';
import { syncNow } from '../../storage/school/sync';
import { ActionButton } from '../../ui/controls';
import { ErrorPage, Loading } from '../../ui/error-page';
import { HomeButton } from '../../ui/home-button';
import { PathButton } from '../../ui/path-button';
import { useLoaded } from '../../ui/use-loaded';
import { useSignalValue } from '../../ui/use-signal-value';
import { ExamResultPage } from '../exam/result/exam-result-page';
import { Cover } from '../exam/shared/cover';
import { ExamPage } from '../exam/shared/exam-page';
import { nameAndBadge } from '../exam/shared/name-and-badge';
import { UnderWayScreen } from '../exam/under-way-screen';
import { openRoom, type OpenRoom } from './open-room';
import { isFinal } from './room-link';
import { claimTab, lockedRoom, releaseTablet } from './room-lock';
import { RoomTable } from './room-table';
import '../exam/name-fonts.css';
import './room-exam.css';
import '../exam/words/en/exam';
import '../exam/words/en/errors';
import '../school/words/en/errors';
import '../school/words/en/room-errors';
import './words/en/room-exam';

const DECISIONS = ['certified', 'expired', 'withdrawn', 'voided'] as const;

type Notice = 'sending' | 'marking' | 'elsewhere' | 'asking' | 'closed' | 'deleted' | 'refused';

function NoticePage({ name, room, children }: { name: Notice; room: OpenRoom; children?: ComponentChildren }): VNode {
  const trouble = useSignalValue(room.link.trouble);
  // Only this page sends what is left, so it offers no way out until that is done.
  const corner = name !== 'sending' && <HomeButton />;
  return (
    <ExamPage {...{ name, corner }} eyebrow={room.exam.name} title={t(`roomExam.${name}.title`)}>
      <p>{t(`roomExam.${name}.about`, { minutes: CATCH_UP_MINUTES })}</p>
      {trouble && (
        <p class="notice" role="alert">
          {explainInputError(trouble)}
        </p>
      )}
      {children}
    </ExamPage>
  );
}

function WaitingPage({ room, admitted }: { room: OpenRoom; admitted: boolean }): VNode {
  const { candidate } = room.link.seat.peek();
  const trouble = useSignalValue(room.link.trouble);
  const stage = admitted ? 'admitted' : 'waiting';
  const top = (
    <div class="sitting-panel room-waiting" data-waiting={trouble ? 'offline' : stage}>
      <p class="sitting-candidate">{nameAndBadge(candidate)}</p>
      <p role="status">{trouble ? explainInputError(trouble) : t(`roomExam.${stage}`)}</p>
    </div>
  );
  return (
    <Cover
      {...room}
      sitting="supervised"
      candidate={candidate}
      away={t('roomExam.away')}
      corner={<HomeButton />}
      top={top}
    />
  );
}

/** Every page but the table. */
function RoomPage({ room }: { room: OpenRoom }): VNode {
  const { link } = room;
  const { stage, result, status } = useSignalValue(link.seat);
  const trouble = useSignalValue(link.trouble);
  const unsent = useSignalValue(link.unsent);
  useLayoutEffect(() => void releaseTablet(), []);
  // The home screen must stop offering the exam.
  useLayoutEffect(() => void (['ended', 'filed', 'closed'].includes(stage) && syncNow()), [stage]);
  const decision = DECISIONS.find((each) => each === status);
  const lost = unsent > 0 && <p class="notice">{t('roomExam.lost', { count: unsent })}</p>;

  if (trouble && isFinal(trouble) && stage !== 'filed')
    return (
      <NoticePage name="refused" room={room}>
        <div class="buttons">
          {trouble.status === 401 ? (
            <PathButton path={['join']} look="button primary">
              {t('roomExam.refused.join')}
            </PathButton>
          ) : (
            <ActionButton id="drop" look="primary" onClick={() => link.dropUnsent()}>
              {t('roomExam.refused.goOn')}
            </ActionButton>
          )}
        </div>
      </NoticePage>
    );
  switch (stage) {
    case 'waiting':
    case 'admitted':
      return <WaitingPage room={room} admitted={stage === 'admitted'} />;
    case 'running':
      return (
        <NoticePage name="sending" room={room}>
          {unsent > 0 && <b role="status">{t('roomExam.unsent', { count: unsent })}</b>}
        </NoticePage>
      );
    case 'elsewhere':
      return (
        <NoticePage name={stage} room={room}>
          <div class="buttons">
            <ActionButton id="ask" look="primary" onClick={() => link.askForSeat()}>
              {t('roomExam.elsewhere.ask')}
            </ActionButton>
          </div>
        </NoticePage>
      );
    case 'filed':
      if (!result) return <NoticePage name="deleted" room={room} />;
      return (
        <ExamResultPage
          roundUi={room.roundUi}
          definition={room.definition}
          decided={decision !== undefined}
          attempt={result}
          corner={<HomeButton />}
        >
          <p role="status">{t(decision ? `roomExam.decision.${decision}` : 'roomExam.filed')}</p>
          {lost}
        </ExamResultPage>
      );
    default:
      return <NoticePage name={stage === 'ended' ? 'marking' : stage} room={room} />;
  }
}

function RoomExam({ room, store }: { room: OpenRoom } & Pick<ScreenProps, 'store'>): VNode {
  const { link } = room;
  const table = useSignalValue(link.table);
  const [taken, setTaken] = useState(false);
  useLayoutEffect(() => {
    if (taken) return;
    const stopWatching = claimTab(() => setTaken(true));
    addEventListener('online', link.sendNow);
    link.start();
    return () => {
      stopWatching();
      removeEventListener('online', link.sendNow);
      link.stop();
    };
  }, [link, taken]);
  if (taken) return <UnderWayScreen />;
  return table ? <RoomTable key={table} from={table} {...{ room, store }} /> : <RoomPage room={room} />;
}

/** `#/room/<sitting>`, and every address while an attempt at it is under way. */
export function RoomExamScreen({ address, games, store }: ScreenProps): VNode {
  const room = useLoaded(() => openRoom(games, lockedRoom() ?? address.path[1] ?? ''), []);
  if (room.status === 'loading') return <Loading />;
  return room.status === 'ready' ? <RoomExam room={room.value} store={store} /> : <ErrorPage error={room.error} />;
}
