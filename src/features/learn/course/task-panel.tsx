import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isChipsFigure } from '../../../engine/chip-ideas';
import { chipSetOf } from '../../../engine/chips';
import type { DiceFigure, Figure, Option, Task } from '../../../engine/idea';
import type { Answer } from '../../../game-api/learning-ui';
import { say } from '../../../i18n';
import { ChipsPicture } from '../../../play/chips/chips-picture';
import { Dice } from '../../../ui/dice';
import { Glossed } from '../../../ui/glossed';
import { Icon } from '../../../ui/icon';
import type { Study } from '../study';

type OnAnswer = (answer: Answer | null) => void;

function isDice(figure: Figure): figure is DiceFigure {
  return figure.kind === 'dice';
}

export function FigureView({ study, figure, onAnswer }: { study: Study; figure: Figure; onAnswer?: OnAnswer }): VNode {
  if (isDice(figure)) return <Dice faces={figure.faces} />;
  if (isChipsFigure(figure)) return <ChipsPicture figure={figure} set={chipSetOf(study.house)} />;
  return <study.learning.Figure figure={figure} house={study.house} onAnswer={onAnswer} />;
}

/** One task, on a piece of felt. A wrong option stays crossed out, and the learner goes on until they find the right one. */
export function TaskPanel({ study, task, onAnswer }: { study: Study; task: Task; onAnswer: OnAnswer }): VNode {
  const { ask, figure, options, why = [], more = [] } = task;
  const [tried, setTried] = useState<readonly Option[]>([]);
  const solved = tried.some(({ right }) => right);
  const choose = (option: Option): void => {
    if (solved || tried.includes(option)) return;
    setTried([...tried, option]);
    onAnswer(option.right ? { outcome: 'right', says: why } : { outcome: 'wrong', says: [...more, ...why] });
  };
  return (
    <div class="task-panel" data-task>
      {ask && (
        <p class="ask">
          <Glossed text={say(ask)} />
        </p>
      )}
      {figure && <FigureView study={study} figure={figure} onAnswer={onAnswer} />}
      {options && (
        <div class="task-options">
          {options.map((option, index) => (
            <button
              key={index}
              type="button"
              class={!tried.includes(option) ? '' : option.right ? 'right' : 'wrong'}
              data-option={index}
              aria-disabled={solved || tried.includes(option)}
              onClick={() => choose(option)}
            >
              {option.figure && <FigureView study={study} figure={option.figure} />}
              {option.label && say(option.label)}
              {tried.includes(option) && <Icon name={option.right ? 'tick' : 'close'} />}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
