import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isShift } from '../../engine/is-shift';
import { score } from '../../engine/mark';
import { replay } from '../../engine/round';
import { readRound } from '../../formats/round-file';
import type { NextStage, RoundUi } from '../../game-api/round-ui';
import { modeOf, type Settings } from '../../game-api/settings';
import { t, tForGame } from '../../i18n';
import { formatDate, formatDuration } from '../../i18n/format';
import type { RoundStore } from '../../storage/rounds/round-store';
import { navigate, urlOfPath } from '../../ui/address';
import { saveRoundFile } from '../../ui/download';
import { ErrorPage, Loading } from '../../ui/error-page';
import { useFocusOnOpen } from '../../ui/focus';
import { Icon } from '../../ui/icon';
import { LongList } from '../../ui/long-list';
import { PathButton } from '../../ui/path-button';
import { ShareLink } from '../../ui/share-link';
import { StorageNotice } from '../../ui/storage-notice';
import { useLoaded } from '../../ui/use-loaded';
import { describeSettings, roundName } from '../describe-round';
import { rememberChoices } from '../learner-choices';
import { MarkedRound } from '../marked-round';
import type { OpenRound } from '../open-round';
import { sharedUrl, urlOfRound } from '../round-link';
import type { Ending } from './ending';
import { HelpTaken } from './help-taken';
import { MarkRow, Rejudged } from './marks';
import { SecondTryNote, whenMarked } from './second-try-note';
import './scorecard.css';

interface ScorecardProps {
  readonly round: OpenRound;
  readonly store: RoundStore;
  /** Opens a fresh round of the same game. */
  readonly onDeal: (settings: Settings) => void;
  readonly ending?: Ending | null;
}

/**
 * What to offer after a round with no slips: Watch leads to Guided, then the game's own stages, then Practice. Practice
 * has no hints, so it is offered only to someone who needed no help.
 */
function nextStage(roundUi: RoundUi, settings: Settings, helped: boolean): NextStage | null {
  const mode = modeOf(settings);
  const game = roundUi.procedure.game.id;
  const toMode = (next: 'guided' | 'practice'): NextStage => ({
    reason: tForGame(game, `nudge.${next}.reason`),
    label: tForGame(game, `nudge.${next}.label`),
    changes: { mode: next },
  });
  if (mode === 'watch') return toMode('guided');
  return roundUi.nextStage(settings) ?? (mode === 'guided' && !helped ? toMode('practice') : null);
}

function RoundScorecard({ round: { roundUi, link, record }, store, onDeal, ending }: ScorecardProps): VNode {
  const file = useMemo(() => readRound(record.file, roundUi.procedure), [roundUi, record]);
  const today = useMemo(() => replay(roundUi.procedure.game, file).marks, [roundUi, file]);
  const marks = file.marks ?? today;
  const watched = modeOf(record.settings) === 'watch';
  const { takenOver, help = [] } = record;
  const helped = help.length > 0;
  const clean = marks.length === 0 && !takenOver;
  const suggestion = clean && !ending ? nextStage(roundUi, record.settings, helped) : null;

  const heading = useFocusOnOpen();

  const dealNext = (changes: Settings): void => {
    rememberChoices(link.gameUi.id, changes);
    onDeal({ ...link.settings, ...changes });
  };

  return (
    <main class="scorecard" data-actions={file.actions.length}>
      <section class="summary">
        <div class="score-chip" role="img" aria-label={t('play.score', { score: score(marks) })}>
          <b data-score={score(marks)}>{score(marks)}</b>
          <span>{t('card.outOf')}</span>
        </div>
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {watched ? tForGame(file.game, 'card.watched') : roundName(record)}
          </h1>
          <p class="figures">
            {[
              t('card.slips', { count: marks.length }),
              ...(helped ? [t('help.count', { count: help.length })] : []),
              t('card.time', { time: formatDuration(record.elapsed) }),
            ].join(t('dot'))}
          </p>
          <p>{describeSettings(link.gameUi, record.settings)}</p>
          <p>{watched ? tForGame(file.game, 'card.notKept') : formatDate(record.finishedAt ?? record.startedAt)}</p>
        </div>
        <div class="buttons">
          {ending ? (
            ending.button
          ) : (
            <button
              type="button"
              class={suggestion ? 'button' : 'button primary'}
              data-next
              onClick={() => dealNext({})}
            >
              {tForGame(file.game, 'card.next')}
            </button>
          )}
          <button type="button" class="button" data-again onClick={() => navigate(urlOfRound(link))}>
            {tForGame(file.game, 'card.again')}
          </button>
          {!watched && <PathButton path={['replay', record.id]}>{t('card.replay')}</PathButton>}
          {!ending?.goesHome && (
            <button type="button" class="button" data-home onClick={() => navigate(urlOfPath())}>
              {t('goHome')}
            </button>
          )}
        </div>
      </section>
      {ending?.notice}
      <StorageNotice store={store} />
      <Rejudged words={roundUi.procedure.words} stored={marks} today={today} />
      {takenOver && <SecondTryNote words={roundUi.procedure.words} takenOver={takenOver} marks={marks} />}
      {clean && (
        <section class="clean-round">
          <div>
            <h2>{tForGame(file.game, 'card.clean')}</h2>
            <p>{suggestion?.reason ?? t(helped ? 'help.cleanAbout' : 'card.cleanAbout')}</p>
          </div>
          {suggestion && (
            <button type="button" class="button primary" data-nudge onClick={() => dealNext(suggestion.changes)}>
              {suggestion.label}
            </button>
          )}
        </section>
      )}
      {marks.length > 0 && (
        <section>
          <h2 class="eyebrow">{t('card.marks')}</h2>
          <MarkedRound.Provider value={{ game: roundUi.procedure.game, round: file }}>
            <LongList items={marks}>
              {(mark, index) => (
                <MarkRow
                  key={index}
                  roundUi={roundUi}
                  mark={mark}
                  house={file.house}
                  label={takenOver && whenMarked(takenOver, mark)}
                >
                  <PathButton path={['replay', record.id, String(index + 1)]}>{t('card.replayMark')}</PathButton>
                </MarkRow>
              )}
            </LongList>
          </MarkedRound.Provider>
        </section>
      )}
      {helped && <HelpTaken words={roundUi.procedure.words} help={help} />}
      <footer>
        <ShareLink
          url={sharedUrl(link)}
          label={tForGame(file.game, 'card.link')}
          about={tForGame(file.game, 'card.linkAbout')}
        />
        <button type="button" class="button" data-save onClick={() => saveRoundFile(record)}>
          <Icon name="save" />
          {tForGame(file.game, 'card.saveFile')}
        </button>
      </footer>
    </main>
  );
}

function LoadedShiftReport(props: ScorecardProps): VNode {
  const { gameUi } = props.round.link;
  // The course has the names of the skills that the report offers to drill.
  const loaded = useLoaded(
    () => Promise.all([import('./shift-report'), gameUi.loadDefinition(), gameUi.loadLearning()]),
    [],
  );
  if (loaded.status === 'loading') return <Loading />;
  if (loaded.status === 'failed') return <ErrorPage error={loaded.error} />;
  const [{ ShiftReport }, definition] = loaded.value;
  return <ShiftReport {...props} definition={definition} />;
}

/** What follows a finished round. A shift has a report instead, which loads only then. */
export function Scorecard(props: ScorecardProps): VNode {
  const { file } = props.round.record;
  return 'scenario' in file && isShift(file.scenario) ? (
    <LoadedShiftReport {...props} />
  ) : (
    <RoundScorecard {...props} />
  );
}
