import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { dealExercise, type MakeExercise } from '../../engine/course';
import { excerpt } from '../../engine/excerpt';
import { InputError } from '../../engine/input-error';
import { RoundSession } from '../../engine/round-session';
import type { HandUi } from '../../game-api/classroom-ui';
import type { CoachBarContent, DisplayOptions } from '../../game-api/round-ui';
import type { ScreenProps } from '../../game-api/screen';
import { t, tDynamic } from '../../i18n';
import { browserClock } from '../../play/browser-clock';
import { displayOf } from '../../play/display';
import { markText } from '../../play/mark-words';
import { TableScreen } from '../../play/table/table-screen';
import { navigate, urlOfPath } from '../../ui/address';
import { ActionButton } from '../../ui/controls';
import { ErrorPage, Loading } from '../../ui/error-page';
import { QrCode } from '../../ui/qr-code';
import { ShareLink } from '../../ui/share-link';
import { Sheet } from '../../ui/sheet';
import { useLoaded } from '../../ui/use-loaded';
import type { Study } from '../learn/study';
import { sharedClassroomUrl, venueIn } from '../../play/classroom-link';
import { openClassroom } from './open-classroom';
import './hand-page.css';

/** It is fixed, so that a link shows the same players on every device. */
const SEED = 'classroom';

interface HandProps {
  readonly study: Study;
  readonly hands: HandUi;
  readonly hand: string;
  readonly make: MakeExercise<unknown, unknown>;
  readonly display: DisplayOptions;
}

function deal({ study, make }: HandProps): RoundSession {
  const { game } = study.roundUi.procedure;
  const dealt = dealExercise(game, study.house, make, SEED);
  if (!dealt) throw new InputError('notInHouse');
  const { span, ...round } = dealt;
  const unsaved = { elapsed: 0, draft: null, wakes: true, clock: browserClock, save: (): void => undefined };
  return new RoundSession({ game: excerpt(game, span), round: { ...round, actions: [] }, ...unsaved });
}

function LinkSheet({ url, onClose }: { url: string; onClose: () => void }): VNode {
  return (
    <Sheet title={t('classroom.hand.link')} onClose={onClose}>
      <div class="tab-page class-link">
        <QrCode url={url} />
        {/^(localhost|127\..*|\[::1\])$/.test(location.hostname) && (
          <p class="notice">{t('classroom.hand.onlyHere')}</p>
        )}
        <ShareLink url={url} label={t('classroom.hand.share')} about={t('classroom.hand.linkAbout')} />
      </div>
    </Sheet>
  );
}

function HandTable(props: HandProps): VNode {
  const { study, hands, hand, display } = props;
  const { roundUi, store } = study;
  const [session, setSession] = useState(() => deal(props));
  const [verdict, setVerdict] = useState<{ right: boolean; text: string } | null>(null);
  const [revealed, setRevealed] = useState(false);
  const [sharing, setSharing] = useState(false);
  useLayoutEffect(
    () =>
      session.listen(({ complete, slips: [slip] }, move) => {
        if (move.type === 'wait') return;
        // Only the slip's title is shown, as the rest of it would give the answer away.
        const title = slip && markText(roundUi.procedure.words, slip.mark, 'title');
        if (complete) setVerdict({ right: true, text: t('classroom.hand.right') });
        else setVerdict(title ? { right: false, text: t('classroom.hand.wrong', { slip: title }) } : null);
      }),
    [session],
  );
  const startAgain = (): void => {
    session.close();
    setSession(deal(props));
    setVerdict(null);
    setRevealed(false);
  };
  const coaching = (): CoachBarContent => ({
    heading: t('classroom.hand.title') + t('dot') + study.houseName,
    line: t('classroom.hand.task'),
    leave: { label: t('classroom.hand.another'), run: () => navigate(urlOfPath('rules', 'checker')) },
  });
  const buttons = (
    <>
      <ActionButton id="link" onClick={() => setSharing(true)}>
        {t('classroom.hand.share')}
      </ActionButton>
      <ActionButton id="again" look="aside" onClick={startAgain}>
        {t('classroom.hand.again')}
      </ActionButton>
      <ActionButton id="reveal" look="primary" onClick={() => setRevealed(!revealed)}>
        {t(revealed ? 'classroom.hand.hide' : 'classroom.hand.reveal')}
      </ActionButton>
    </>
  );
  return (
    <TableScreen
      {...{ roundUi, session, store, display, coaching, buttons }}
      mode="classroom"
      aids={{ seatNumbers: false, showMe: false, slipCards: false, rules: false }}
    >
      <div role="status">
        {verdict && !revealed && (
          <p class="class-verdict" data-verdict={verdict.right ? 'right' : 'wrong'}>
            {verdict.text}
          </p>
        )}
        {revealed && (
          <section class="class-answer" aria-label={t('classroom.hand.answer')} tabIndex={0} data-revealed>
            <hands.Answer hand={hand} house={study.house} />
          </section>
        )}
      </div>
      {sharing && <LinkSheet url={sharedClassroomUrl(study, ['hand', hand])} onClose={() => setSharing(false)} />}
    </TableScreen>
  );
}

/** One hand on the table, for a projector. It is judged, but never recorded. */
export function HandPage(props: ScreenProps): VNode {
  const { address, games } = props;
  const opened = useLoaded(async () => {
    const { study, classroomUi } = await openClassroom(props, venueIn(address.query, games));
    const { hands } = classroomUi;
    if (!hands) throw new InputError('noHands', { game: tDynamic(`game.${study.gameUi.id}.name`) });
    const hand = address.path[2] ?? '';
    return { study, hands, hand, make: hands.exercise(hand), display: displayOf(address.query) };
  }, []);
  if (opened.status === 'loading') return <Loading />;
  if (opened.status === 'failed') return <ErrorPage error={opened.error} />;
  return <HandTable {...opened.value} />;
}
