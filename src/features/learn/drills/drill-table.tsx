import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../engine/input-error';
import type { CoachBarContent, DisplayOptions } from '../../../game-api/round-ui';
import { t, tOptional } from '../../../i18n';
import { MarkList } from '../../../play/scorecard/marks';
import { RunningClock } from '../../../play/table/coach-bar';
import { MissCard } from '../../../play/table/miss-card';
import { CorrectSign, TableCard } from '../../../play/table/table-card';
import { TableScreen } from '../../../play/table/table-screen';
import { drillBests } from '../../../study/bests';
import { REVIEW_DRILL } from '../../../study/skill-practice';
import { navigate, urlOfPath } from '../../../ui/address';
import { Loading } from '../../../ui/error-page';
import { dealNextItem } from '../exercise';
import { GlanceScreen } from '../glance/glance-screen';
import { OffTable } from '../off-table';
import type { Study } from '../study';
import { useRecorder } from '../use-recorder';
import { useVerdict } from '../use-verdict';
import { DrillSummary, streaksIn, type Answer } from './drill-summary';
import type { PreparedDrill } from './prepare-drill';
import { useThumbUi } from './use-thumb-ui';

const PAUSE_AFTER_RIGHT_MS = 550;

function exitOf({ id }: PreparedDrill): NonNullable<CoachBarContent['leave']> {
  const sitting = new URLSearchParams(location.search).get('sitting');
  if (sitting) return { label: t('learn.drill.toResult'), run: () => navigate(urlOfPath('sitting', sitting)) };
  return id === REVIEW_DRILL
    ? { label: t('goHome'), run: () => navigate(urlOfPath()) }
    : { label: t('place.drills.name'), run: () => navigate(urlOfPath('drills')) };
}

/** A drill from its first item to its summary. */
export function DrillTable({
  study,
  display,
  drill,
}: {
  study: Study;
  display: DisplayOptions;
  drill: PreparedDrill;
}): VNode {
  const { roundUi, store } = study;
  const [dealt, setDealt] = useState(() => {
    const first = dealNextItem(study, drill.items, 0);
    if (!first) throw new InputError('notInHouse');
    return first;
  });
  const [answers, setAnswers] = useState<readonly Answer[]>([]);
  const [finished, setFinished] = useState(false);
  const [bestsBefore] = useState(() => drillBests(study.evidence, drill.id));
  const thumbUi = useThumbUi(study);
  const { session, index, span } = dealt;

  const goToNext = (): void => {
    const next = dealNextItem(study, drill.items, index + 1);
    if (next) setDealt(next);
    else setFinished(true);
  };
  const source = { kind: 'drill', drill: drill.id } as const;
  const record = useRecorder(study, dealt, false, source);
  const verdict = useVerdict(session, {
    // A drill gives no second try: the answer is shown, and the skill comes back later.
    isOver: (state) => state.complete || state.slips.some((slip) => slip.then !== 'stands'),
    onEnd() {
      const { marks, clock } = session.state;
      setAnswers([...answers, { marks, ms: clock, house: session.round.house }]);
      record(source);
      return marks.length === 0 ? 'right' : 'wrong';
    },
    goToNext,
    pause: PAUSE_AFTER_RIGHT_MS,
  });
  if (finished) return <DrillSummary {...{ study, drill, answers, bestsBefore }} />;
  if (thumbUi === 'loading') return <Loading />;

  const earlier = verdict ? answers.slice(0, -1) : answers;
  const task = drill.task ?? study.gameText(`task.${span.from}`);
  const coaching = (): CoachBarContent => ({
    heading: drill.title + t('dot') + t('itemOf', { item: index + 1, of: drill.items.length }),
    line: task,
    tally: (
      <>
        <p data-skill={dealt.item.skill}>
          <RunningClock session={session} before={earlier.reduce((sum, { ms }) => sum + ms, 0)} />
        </p>
        <b data-streak>{t('learn.drill.streak', { streak: streaksIn(answers).now })}</b>
      </>
    ),
    leave: exitOf(drill),
  });
  const miss = { title: t('learn.notQuite'), action: { label: t('learn.drill.goOn'), run: goToNext } };
  if (dealt.offTable) {
    return (
      <GlanceScreen {...{ study, session, miss }} mode="drill" bar={coaching()}>
        {verdict === 'right' && <CorrectSign />}
      </GlanceScreen>
    );
  }
  if (thumbUi?.fits(span)) {
    return (
      <OffTable
        {...{ session, store }}
        mode="drill"
        bar={coaching()}
        view={(table) => (
          <thumbUi.View
            key={session.round.seed}
            {...table}
            state={session.state}
            draft={session.draft}
            send={(move) => session.send(move)}
          />
        )}
      >
        {verdict === 'right' && <CorrectSign />}
        {verdict === 'wrong' && (
          <TableCard name="slip" {...miss}>
            <MarkList roundUi={roundUi} marks={session.state.marks} house={session.round.house} />
          </TableCard>
        )}
      </OffTable>
    );
  }
  // Nothing on the felt shows some gestures, and a drill has no coach to say them.
  const gestures = tOptional(`${roundUi.procedure.words}.gesturesFor.${span.from}`);
  return (
    <TableScreen
      {...{ roundUi, session, store, display }}
      coaching={() => ({ ...coaching(), line: [task, gestures].filter(Boolean).join(' ') })}
      mode="drill"
      aids={{ seatNumbers: false, showMe: false, slipCards: verdict === null, rules: false }}
    >
      {verdict === 'right' && <CorrectSign />}
      {verdict === 'wrong' && <MissCard roundUi={roundUi} session={session} {...miss} />}
    </TableScreen>
  );
}
