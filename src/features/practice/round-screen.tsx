import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { RoundSession } from '../../engine/round-session';
import { readRound } from '../../formats/round-file';
import type { GameUi } from '../../game-api/game-ui';
import type { DisplayOptions } from '../../game-api/round-ui';
import type { ScreenProps } from '../../game-api/screen';
import { modeOf, type Settings } from '../../game-api/settings';
import { t } from '../../i18n';
import { browserClock } from '../../play/browser-clock';
import { roundName } from '../../play/describe-round';
import { displayOf } from '../../play/display';
import { openLink, openStored, recordProgress, type OpenRound } from '../../play/open-round';
import { parseLink } from '../../play/round-link';
import { Scorecard } from '../../play/scorecard/scorecard';
import { RoundTable } from '../../play/table/round-table';
import { RoundClaim } from '../../storage/rounds/round-claim';
import type { RoundRecord } from '../../storage/rounds/round-record';
import type { RoundStore } from '../../storage/rounds/round-store';
import { navigate, replaceUrl, urlOfPath } from '../../ui/address';
import { ErrorPage, Loading } from '../../ui/error-page';
import { WithGlossary } from '../../ui/glossed';
import { useLoaded } from '../../ui/use-loaded';
import { dealRound } from '../learn/deal-round';
import { useEnding } from '../learn/use-ending';
import { saveRoundEvidence } from './round-evidence';
import './words/en/elsewhere';

/** Long enough to see the last move land before the scorecard covers it. */
const LAST_MOVE_MS = 1100;

interface RoundProps {
  readonly round: OpenRound;
  readonly store: RoundStore;
  readonly display: DisplayOptions;
}

/** If the course fails to load now, the round is counted when its scorecard is next opened. */
function useEvidenceOf(store: RoundStore, gameUi: GameUi, record: RoundRecord | null): void {
  useEffect(() => {
    if (record) saveRoundEvidence(store, gameUi, record).catch(() => undefined);
  }, [record]);
}

/** Shown when another tab has taken this round. */
function RoundOpenElsewhere({ id }: { id: string }): VNode {
  return (
    <main class="trouble" data-elsewhere>
      <h1>{t('elsewhere.title')}</h1>
      <p role="alert">{t('elsewhere.about')}</p>
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          data-go-on
          onClick={() => navigate(urlOfPath('round', id), 'replace')}
        >
          {t('elsewhere.here')}
        </button>
        <button type="button" class="button" onClick={() => navigate(urlOfPath())}>
          {t('goHome')}
        </button>
      </div>
    </main>
  );
}

function Dealing({
  round: { roundUi, link, record },
  store,
  display,
  onDone,
}: RoundProps & { onDone: (record: RoundRecord) => void }): VNode {
  const mode = modeOf(record.settings);
  const [finished, setFinished] = useState<RoundRecord | null>(null);
  const [slipped, setSlipped] = useState<RoundRecord | null>(null);
  useEvidenceOf(store, link.gameUi, finished ?? slipped);

  const [lost, setLost] = useState(false);
  const claim = useMemo(
    () => (mode === 'watch' ? null : new RoundClaim(record.id, () => setLost(true))),
    [record, mode],
  );
  useEffect(() => () => claim?.stopListening(), [claim]);

  const session = useMemo(() => {
    let ended = false;
    let marks = record.file.marks.length;
    return new RoundSession({
      game: roundUi.procedure.game,
      round: readRound(record.file, roundUi.procedure),
      elapsed: record.elapsed,
      draft: record.draft,
      help: record.help,
      wakes: mode !== 'watch',
      clock: browserClock,
      save: (progress) => {
        if (ended) return;
        if (claim && !claim.held) return setLost(true);
        ended = progress.state.complete;
        const next = recordProgress(record, roundUi.procedure.game, progress);
        // A round in Watch mode is not saved, because the learner did not deal it.
        if (mode !== 'watch') void store.save(next);
        if (next.file.marks.length > marks) setSlipped(next);
        marks = next.file.marks.length;
        if (!ended) return;
        if (mode !== 'watch') replaceUrl(urlOfPath('round', record.id));
        claim?.release();
        setFinished(next);
      },
    });
  }, [roundUi, record, store, mode, claim]);

  useEffect(() => {
    if (!finished) return;
    const timer = setTimeout(() => onDone(finished), display.animate ? LAST_MOVE_MS : 0);
    return () => clearTimeout(timer);
  }, [finished]);

  if (lost) return <RoundOpenElsewhere id={record.id} />;
  return (
    <RoundTable
      roundUi={roundUi}
      session={session}
      store={store}
      mode={mode}
      name={roundName(record)}
      display={display}
    />
  );
}

function Finished({ round, store }: RoundProps): VNode {
  const { link, record } = round;
  const ending = useEnding(async () => {
    await saveRoundEvidence(store, link.gameUi, record);
    return { game: link.gameUi.id, round: record.id };
  });
  const deal = (settings: Settings): void => void dealRound(store, link.gameUi, settings);
  return <Scorecard round={round} store={store} onDeal={deal} ending={ending} />;
}

function Round(props: RoundProps): VNode {
  const [record, setRecord] = useState(props.round.record);
  useEvidenceOf(props.store, props.round.link.gameUi, props.round.record);
  if (record.finishedAt === null) return <Dealing {...props} onDone={setRecord} />;
  return <Finished {...props} round={{ ...props.round, record }} />;
}

/** One round, named by a link or by its record: the table until it is finished, and its scorecard from then on. */
export function RoundScreen({ address: { path, query }, games, store }: ScreenProps): VNode {
  const opened = useLoaded(async () => {
    const display = displayOf(query);
    const round = await (path.length > 0
      ? openStored(games, store, path[1] ?? '')
      : openLink(store, parseLink(query, games)));
    return { round, display };
  }, []);
  if (opened.status === 'loading') return <Loading />;
  if (opened.status === 'failed') return <ErrorPage error={opened.error} />;
  return (
    <WithGlossary glossary={opened.value.round.roundUi.glossary}>
      <Round {...opened.value} store={store} />
    </WithGlossary>
  );
}
