import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../engine/input-error';
import type { Coaching, Display } from '../../../game-api/round-ui';
import { t } from '../../../i18n';
import { MarkList } from '../../../play/scorecard/marks';
import { Time } from '../../../play/table/coach-bar';
import { RightSign, TableCard } from '../../../play/table/table-card';
import { TableScreen } from '../../../play/table/table-screen';
import { REVIEW_DRILL } from '../../../study/moments';
import { navigate, urlOfPath } from '../../../ui/address';
import type { DrillSheet } from './prepare-drill';
import { dealFrom } from '../exercise';
import type { Study } from '../study';
import { useRecord } from '../use-recorder';
import { useVerdict } from '../use-verdict';
import { DrillSummary, streaksIn, type Answer } from './drill-summary';

const RIGHT_MS = 550;

function wayOutOf({ id }: DrillSheet): NonNullable<Coaching['leave']> {
  const sitting = new URLSearchParams(location.search).get('sitting');
  if (sitting) return { label: t('learn.drill.toResult'), run: () => navigate(urlOfPath('sitting', sitting)) };
  return id === REVIEW_DRILL
    ? { label: t('goHome'), run: () => navigate(urlOfPath()) }
    : { label: t('place.drills.name'), run: () => navigate(urlOfPath('drills')) };
}

/** A drill from its first item to its summary. */
export function DrillTable({ study, display, sheet }: { study: Study; display: Display; sheet: DrillSheet }): VNode {
  const { roundUi, store } = study;
  const [dealt, setDealt] = useState(() => {
    const first = dealFrom(study, sheet.items, 0);
    if (!first) throw new InputError('notInHouse');
    return first;
  });
  const [answers, setAnswers] = useState<readonly Answer[]>([]);
  const [over, setOver] = useState(false);
  const { session, index, span } = dealt;

  const onward = (): void => {
    const next = dealFrom(study, sheet.items, index + 1);
    if (next) setDealt(next);
    else setOver(true);
  };
  const source = { kind: 'drill', drill: sheet.id } as const;
  const record = useRecord(study, dealt, false, source);
  const verdict = useVerdict(session, {
    // A drill gives no second try: the answer is shown, and the skill comes back later.
    ends: (state) => state.complete || state.slips.some((slip) => slip.then !== 'stands'),
    onEnd() {
      const { marks, clock } = session.state;
      setAnswers([...answers, { marks, ms: clock, house: session.round.house }]);
      record(source);
    },
    onward,
    pause: RIGHT_MS,
  });
  if (over) return <DrillSummary study={study} sheet={sheet} answers={answers} />;

  const earlier = verdict ? answers.slice(0, -1) : answers;
  const coaching = (): Coaching => ({
    heading: sheet.title + t('dot') + t('itemOf', { item: index + 1, of: sheet.items.length }),
    line: sheet.task ?? study.word(`task.${span.from}`),
    tally: (
      <>
        <p data-skill={dealt.item.skill}>
          <Time session={session} before={earlier.reduce((sum, { ms }) => sum + ms, 0)} />
        </p>
        <b data-streak>{t('learn.drill.streak', { streak: streaksIn(answers).now })}</b>
      </>
    ),
    leave: wayOutOf(sheet),
  });
  return (
    <TableScreen
      {...{ roundUi, session, store, display, coaching }}
      mode="drill"
      aids={{ seatNumbers: false, showMe: false, slipCards: verdict === null, rules: false }}
    >
      {verdict === 'right' && <RightSign />}
      {verdict === 'wrong' && (
        <TableCard name="slip" title={t('learn.notQuite')} action={{ label: t('learn.drill.goOn'), run: onward }}>
          <MarkList roundUi={roundUi} marks={session.state.marks} house={session.round.house} />
        </TableCard>
      )}
    </TableScreen>
  );
}
