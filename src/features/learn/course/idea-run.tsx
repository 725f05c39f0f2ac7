import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Study } from '../study';
import { IdeaScreen, type Credit } from './idea-screen';
import type { TaughtIdea } from './new-words';

/** A lesson that is being taken. */
export interface LessonRun {
  readonly study: Study;
  readonly id: string;
  readonly ideas: readonly TaughtIdea[];
  /** How many of its exercises this house uses, before the one with this index. */
  readonly exercisesBefore: (index: number) => number;
  readonly onCredit: (credit: Credit) => void;
}

interface IdeaRunProps {
  readonly run: LessonRun;
  /** The indexes of the idea to open at, and of the one to stop before. */
  readonly from: number;
  readonly to: number;
  /** The ideas before this index have been seen. */
  readonly seenTo: number;
  readonly buttons?: ComponentChildren;
  readonly onIdeaDone?: (index: number) => void;
  readonly onDone: () => void;
}

/** Some of a lesson's ideas, one after another. The learner can step back as far as its first. */
export function IdeaRun({ run, from, to, seenTo, buttons, onIdeaDone, onDone }: IdeaRunProps): VNode | null {
  const { study, id, ideas, exercisesBefore, onCredit } = run;
  const [at, setAt] = useState(from);
  const [furthest, setFurthest] = useState(from);
  const idea = ideas[at];
  if (!idea) return null;
  const exercises = exercisesBefore(Infinity);
  const last = at + 1 === to;
  const goOn = (): void => {
    if (at === furthest) onIdeaDone?.(at);
    if (last) return onDone();
    setAt(at + 1);
    setFurthest(Math.max(furthest, at + 1));
  };
  return (
    <IdeaScreen
      key={at}
      {...{ study, idea, buttons, onCredit }}
      lesson={id}
      index={at}
      place={{ at: at + exercisesBefore(idea.before), of: ideas.length + exercises }}
      seen={at < Math.max(seenTo, furthest)}
      leadsToTable={last && exercises > 0}
      onBack={at > 0 ? () => setAt(at - 1) : undefined}
      onDone={goOn}
    />
  );
}
