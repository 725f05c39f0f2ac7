import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { stream } from '../../../engine/random';
import type { Answer } from '../../../game-api/learning-ui';
import { say, t, tDynamic } from '../../../i18n';
import { isAtSchool } from '../../../storage/browser/at-school';
import { randomSeed } from '../../../storage/browser/random-id';
import { navigate, urlOfPath } from '../../../ui/address';
import { DefinitionList } from '../../../ui/definition-list';
import { useFocusOnOpen } from '../../../ui/focus';
import { Glossed, Paragraph } from '../../../ui/glossed';
import { Icon, IconButton } from '../../../ui/icon';
import type { Study } from '../study';
import type { TaughtIdea } from './new-words';
import { FigureView, TaskPanel } from './task-panel';
import './idea-screen.css';

/** How something that the learner was asked to do came out in the end. */
export type Credit = 'first' | 'corrected';

interface IdeaScreenProps {
  readonly study: Study;
  readonly lesson: string;
  readonly idea: TaughtIdea;
  readonly index: number;
  /** How many ideas and exercises of the lesson come before it, and how many there are. */
  readonly place: { readonly at: number; readonly of: number };
  /** The learner has been here before, so they may go on without doing its tasks. */
  readonly seen: boolean;
  readonly leadsToTable: boolean;
  /** More buttons for the top bar. */
  readonly buttons?: ComponentChildren;
  readonly onCredit: (credit: Credit) => void;
  readonly onBack: (() => void) | undefined;
  readonly onDone: () => void;
}

function Feedback({ answer, missed }: { answer: Answer; missed: boolean }): VNode {
  const { outcome, says } = answer;
  const verdict = outcome === 'right' && missed ? 'corrected' : outcome;
  return (
    <p class={outcome} data-feedback={verdict}>
      {verdict !== 'played' && <b>{t(`lesson.${verdict}`)} </b>}
      <Glossed text={says.map(say).join(' ')} />
    </p>
  );
}

/** One idea and its tasks. Give each idea its own `key`. */
export function IdeaScreen(props: IdeaScreenProps): VNode {
  const { study, lesson, idea, index, place, seen, leadsToTable, buttons, onCredit, onBack, onDone } = props;
  const { tasks = [], figure, listed } = idea;
  const [turn, setTurn] = useState(() => ({ at: 0, seed: randomSeed() }));
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [missed, setMissed] = useState(false);
  const task = useMemo(() => tasks[turn.at]?.(stream(turn.seed, 'task')), [turn]);

  const heading = useFocusOnOpen();
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (turn.at > 0 && panel.current?.scrollIntoView({ block: 'nearest' })), [turn]);

  const solved = answer !== null && answer.outcome !== 'wrong';
  // Once the wrong answers are crossed out, the right one proves little.
  const nextAt = turn.at + Number(!(missed && task?.varies));
  // Someone who has been here before may leave without answering.
  const goesOnHere = (solved || !seen) && nextAt < tasks.length;
  const take = (given: Answer | null): void => {
    setAnswer(given);
    if (given && given.outcome !== 'played' && !missed && isAtSchool()) {
      const first = { game: study.gameUi.id, lesson, idea, task, right: given.outcome === 'right' };
      import('./send-answer').then(({ sendAnswer }) => sendAnswer(first)).catch(() => undefined);
    }
    if (given?.outcome === 'wrong') setMissed(true);
    if (given?.outcome === 'right') onCredit(missed ? 'corrected' : 'first');
  };
  const goOn = (): void => {
    if (!goesOnHere) return onDone();
    setTurn({ at: nextAt, seed: randomSeed() });
    setAnswer(null);
    setMissed(false);
  };

  const title = study.lessonTitle(lesson);
  return (
    <div class="idea" data-idea={index} data-task-seed={turn.seed} data-task-number={turn.at}>
      <header>
        <IconButton icon="close" label={t('learn.course.title')} onClick={() => navigate(urlOfPath('course'))} />
        <p class="eyebrow">{title}</p>
        <progress
          class="meter"
          value={place.at + (solved ? nextAt : turn.at) / Math.max(1, tasks.length)}
          max={place.of}
          aria-label={t('lesson.place')}
        />
        {buttons}
      </header>
      <div
        class={`idea-body${task || figure ? '' : ' words-only'}`}
        data-drawn={figure?.kind}
        tabIndex={0}
        role="document"
      >
        <div class="idea-words">
          <h1 ref={heading} tabIndex={-1} autofocus>
            {idea.title ? tDynamic(idea.title) : title}
          </h1>
          <Paragraph text={idea.says.map(say).join(' ')} />
          {task && figure && (
            <div class="idea-figure">
              <FigureView study={study} figure={figure} />
            </div>
          )}
          {listed.length > 0 && (
            <section class="new-words">
              <h2 class="eyebrow">{t('lesson.newWords')}</h2>
              <DefinitionList class="" items={listed} />
            </section>
          )}
        </div>
        {task ? (
          <div ref={panel} class="idea-task">
            <TaskPanel key={turn.seed} study={study} task={task} onAnswer={take} />
          </div>
        ) : (
          figure && (
            <div class="idea-figure">
              <FigureView study={study} figure={figure} />
            </div>
          )
        )}
      </div>
      <footer>
        {onBack && <IconButton icon="back" label={t('lesson.back')} onClick={onBack} />}
        <div role="status">
          {answer ? <Feedback answer={answer} missed={missed} /> : <p class="quiet">{t('lesson.tapWords')}</p>}
        </div>
        <button type="button" class="button primary" data-go-on disabled={!(solved || seen || !task)} onClick={goOn}>
          {t(goesOnHere ? 'lesson.another' : leadsToTable ? 'lesson.toTable' : 'lesson.next')}
          <Icon name="next" />
        </button>
      </footer>
    </div>
  );
}
