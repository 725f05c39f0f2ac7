import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { gradeShift, SHIFT_PASS_MARK } from '../../certify/grading/grade-shift';
import type { GameDefinition } from '../../engine/game-definition';
import { compareMarks, readRound } from '../../formats/round-file';
import { modeOf, type Settings } from '../../game-api/settings';
import { t } from '../../i18n';
import { formatDate, formatDuration } from '../../i18n/format';
import type { RoundStore } from '../../storage/rounds/round-store';
import { navigate, urlOf, urlOfPath } from '../../ui/address';
import { saveRoundFile } from '../../ui/download';
import { useFocusOnOpen } from '../../ui/focus';
import { Icon } from '../../ui/icon';
import { PathButton } from '../../ui/path-button';
import { InShift } from '../../ui/severity-badge';
import { ShareLink } from '../../ui/share-link';
import { StorageNotice } from '../../ui/storage-notice';
import { MarkedRound } from '../marked-round';
import type { OpenRound } from '../open-round';
import { sharedUrl, urlOfRound } from '../round-link';
import { HelpTaken } from './help-taken';
import type { Ending } from './ending';
import { ShiftFigures } from './shift-figures';
import { ShiftTopics } from './shift-topics';
import '../words/en/shift-report';
import './shift-report.css';

interface ShiftReportProps {
  readonly round: OpenRound;
  readonly definition: GameDefinition;
  readonly store: RoundStore;
  readonly onDeal: (settings: Settings) => void;
  readonly ending?: Ending | null;
}

/** How a finished shift went: its grade, its marks by topic, its pace and its money. */
export function ShiftReport({
  round: { roundUi, link, record },
  definition,
  store,
  onDeal,
  ending,
}: ShiftReportProps): VNode {
  const file = useMemo(() => readRound(record.file, definition), [definition, record]);
  const grade = useMemo(() => gradeShift(definition, file), [definition, file]);
  const { state, score, passed, topics } = grade;
  const { dropped, added } = compareMarks(file.marks ?? state.marks, state.marks);
  const rejudged = dropped.length + added.length > 0;
  const watched = modeOf(record.settings) === 'watch';
  const { help = [] } = record;
  const met = topics.filter(({ chances }) => chances > 0);
  const account = definition.examiner.shift?.account(state);
  const heading = useFocusOnOpen();
  const verdict = watched ? 'watched' : passed ? 'passed' : 'failed';
  // The replay numbers the marks that the shift was stored with.
  const replayOf = (mark: number): string[] | null =>
    watched || rejudged ? null : ['replay', record.id, String(mark + 1)];
  const onDrill = (skill: string): void => {
    const { house } = record.settings;
    const query = new URLSearchParams({ game: file.game, ...(house && { house }) });
    navigate(urlOf(query.toString(), `#/drill/skill/${skill}`));
  };

  return (
    <main class="scorecard" data-shift-report={verdict} data-actions={file.actions.length}>
      <section class="summary">
        <div class="score-chip" role="img" aria-label={t('shiftReport.score', { score })}>
          <b data-score={score}>{score}</b>
          <span>{t('shiftReport.share')}</span>
        </div>
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {t(`shiftReport.verdict.${verdict}`)}
          </h1>
          <p class="figures">
            {[
              t('shiftReport.topicsPassed', { passed: met.filter(({ shown }) => shown).length, all: met.length }),
              t('card.slips', { count: state.marks.length }),
              t('card.time', { time: formatDuration(record.elapsed) }),
            ].join(t('dot'))}
          </p>
          <p>
            {[
              t(`choice.mode.${modeOf(record.settings)}.name`),
              ...(help.length > 0 ? [t('help.count', { count: help.length })] : []),
              watched ? t('shiftReport.notKept') : formatDate(record.finishedAt ?? record.startedAt),
            ].join(t('dot'))}
          </p>
        </div>
        <div class="buttons">
          {ending ? (
            ending.button
          ) : (
            <button type="button" class="button primary" data-next onClick={() => onDeal(link.settings)}>
              {t('shiftReport.next')}
            </button>
          )}
          <button type="button" class="button" data-again onClick={() => navigate(urlOfRound(link))}>
            {t('shiftReport.again')}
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
      {rejudged && <p class="notice">{t('shiftReport.rejudged')}</p>}
      {record.takenOver && <p class="notice">{t('shiftReport.takenOver')}</p>}
      <InShift.Provider value>
        <MarkedRound.Provider value={{ game: definition.game, round: file }}>
          <ShiftTopics {...{ roundUi, definition, grade, replayOf, onDrill }} house={file.house} />
        </MarkedRound.Provider>
      </InShift.Provider>
      {account && <ShiftFigures account={account} />}
      <p class="quiet">{t('shiftReport.rule', { passMark: SHIFT_PASS_MARK })}</p>
      {help.length > 0 && <HelpTaken words={definition.words} help={help} />}
      <footer>
        <ShareLink url={sharedUrl(link)} label={t('shiftReport.link')} about={t('shiftReport.linkAbout')} />
        <button type="button" class="button" data-save onClick={() => saveRoundFile(record)}>
          <Icon name="save" />
          {t('shiftReport.saveFile')}
        </button>
      </footer>
    </main>
  );
}
