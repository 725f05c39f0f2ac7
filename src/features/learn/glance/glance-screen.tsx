import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { chipsFigure } from '../../../engine/chip-ideas';
import type { RoundSession } from '../../../engine/round-session';
import { isStackState } from '../../../engine/stack-reading';
import type { CoachBarContent } from '../../../game-api/round-ui';
import { ChipsPicture } from '../../../play/chips/chips-picture';
import { MarkList } from '../../../play/scorecard/marks';
import { TableCard } from '../../../play/table/table-card';
import { lookFor } from '../../../study/glance';
import { OffTable } from '../off-table';
import type { Study } from '../study';
import { GlanceView } from './glance-view';

interface GlanceScreenProps {
  readonly study: Study;
  readonly session: RoundSession;
  readonly mode: 'lesson' | 'drill';
  readonly bar: CoachBarContent;
  /** With the coach, the stack is never covered. */
  readonly coached?: boolean;
  /** The card that shows a wrong answer, once there is one. */
  readonly miss: { readonly title: string; readonly action: { readonly label: string; readonly run: () => void } };
  readonly children: ComponentChildren;
}

/** An item in which a stack is read. */
export function GlanceScreen({ study, session, mode, bar, coached, miss, children }: GlanceScreenProps): VNode | null {
  const { state, round } = session;
  const colours = isStackState(state) ? new Set(state.stack).size : 0;
  const look = useMemo(() => (coached ? Infinity : lookFor(study.knowledge, colours)), [session]);
  if (!isStackState(state)) return null;
  const figure = chipsFigure(
    { chips: state.stack },
    ...(colours > 1 ? [{ chips: state.stack, lying: 'colours' } as const] : []),
  );
  return (
    <OffTable
      {...{ session, mode, bar }}
      store={study.store}
      view={() => <GlanceView key={round.seed} {...{ session, state, look }} />}
    >
      {children}
      {state.marks.length > 0 && (
        <TableCard name="slip" {...miss}>
          <ChipsPicture figure={figure} set={state.set} />
          <MarkList roundUi={study.roundUi} marks={state.marks} house={round.house} />
        </TableCard>
      )}
    </OffTable>
  );
}
