import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Phrase } from '../../../../../engine/phrase';
import type { Answer } from '../../../../../game-api/learning-ui';
import { say } from '../../../../../i18n';

interface StepsProps {
  readonly steps: readonly Phrase[];
  /** The indexes of the steps, in the order that they are shown. */
  readonly offered: readonly number[];
  readonly onAnswer?: ((answer: Answer | null) => void) | undefined;
}

/** Each step that is tapped in its turn gets its number. None moves until the last, so the finger can go straight on. */
export function StepsInOrder({ steps, offered, onAnswer }: StepsProps): VNode {
  const [done, setDone] = useState(0);
  const tap = (index: number): void => {
    if (index < done) return;
    if (index > done) return onAnswer?.({ outcome: 'wrong', says: [{ key: 'paiGow.shiftTask.order.notYet' }] });
    setDone(done + 1);
    onAnswer?.(done + 1 < steps.length ? null : { outcome: 'right', says: [{ key: 'paiGow.shiftTask.order.done' }] });
  };
  const inOrder = steps.map((step, index) => ({ step, index }));
  const shown = done === steps.length ? inOrder : offered.flatMap((index) => inOrder[index] ?? []);
  return (
    <div class="shift-steps">
      {shown.map(({ step, index }) => (
        <button key={index} type="button" data-step={index} aria-disabled={index < done} onClick={() => tap(index)}>
          <b>{index < done && index + 1}</b>
          {say(step)}
        </button>
      ))}
    </div>
  );
}
