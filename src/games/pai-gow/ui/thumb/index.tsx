import type { VNode } from 'preact';
import type { ThumbUi } from '../../../../game-api/thumb-ui';
import type { PaiGowMove } from '../../procedure/phases';
import type { PaiGowState } from '../../procedure/state';
import { CountView } from './count-view';
import { SetView } from './set-view';
import { SettleView } from './settle-view';
import { fits, taskIn, type ViewProps } from './task';
import '../../words/en/thumb';
import './thumb.css';

function View(props: ViewProps): VNode {
  const task = taskIn(props.state);
  return (
    <div class="thumb-felt" data-task={task.kind}>
      {task.kind === 'count' && <CountView {...props} />}
      {task.kind === 'set' && <SetView {...props} hand={task.hand} />}
      {task.kind === 'settle' && <SettleView {...props} place={task.place} />}
    </div>
  );
}

export const paiGowThumbUi: ThumbUi<PaiGowState, PaiGowMove> = { fits, View };
