import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { exercisesOf, type Lesson } from '../../../engine/course';
import { InputError } from '../../../engine/input-error';
import { randomId } from '../../../storage/browser/random-id';
import { lessonProgress } from '../../../study/lessons';
import { InLesson } from '../../../ui/severity-badge';
import type { Study } from '../study';
import { withStudy, type StudyProps } from '../with-study';
import { IdeaRun, type LessonRun } from './idea-run';
import type { Credit } from './idea-screen';
import { LessonDone } from './lesson-done';
import { LessonTable } from './lesson-table';
import { ideasAfter } from './new-words';
import '../words/en/lesson';

/** A lesson with no exercise needs no table. Its ideas are the items that it records. */
function IdeasOnly({ run, onDone }: { run: LessonRun; onDone: () => void }): VNode {
  const { study, id, ideas } = run;
  const [{ done, item }] = useState(() => lessonProgress(id, study.evidence));
  const record = (index: number): void =>
    study.record({
      id: randomId(),
      source: { kind: 'lesson', lesson: id, item: index, passed: true, last: index === ideas.length - 1 },
      coached: true,
      uses: [],
    });
  const from = item < ideas.length ? item : 0;
  return (
    <main class="ideas-page" data-mode="lesson">
      <IdeaRun
        run={run}
        from={from}
        to={ideas.length}
        seenTo={done ? Infinity : from}
        onIdeaDone={record}
        onDone={onDone}
      />
    </main>
  );
}

function TakeLesson({ study, display, lesson }: Pick<StudyProps, 'study' | 'display'> & { lesson: Lesson }): VNode {
  const [credits, setCredits] = useState<readonly Credit[]>([]);
  const [done, setDone] = useState(false);
  const run = useMemo((): LessonRun => {
    const { lessons } = study.learning.course;
    const earlier = study.lessons.filter((each) => lessons.indexOf(each) < lessons.indexOf(lesson));
    const exercises = exercisesOf(lesson);
    return {
      study,
      id: lesson.id,
      ideas: ideasAfter([...earlier, lesson], study.house, study.roundUi.glossary()),
      exercisesBefore: (index) => exercises.slice(0, index).filter((make) => study.canUse(make)).length,
      onCredit: (credit) => setCredits((before) => [...before, credit]),
    };
  }, [study, lesson]);

  if (done) return <LessonDone run={run} credits={credits} />;
  const onDone = (): void => setDone(true);
  if (exercisesOf(lesson).length === 0) return <IdeasOnly run={run} onDone={onDone} />;
  return (
    <InLesson.Provider value>
      <LessonTable run={run} lesson={lesson} display={display} onDone={onDone} />
    </InLesson.Provider>
  );
}

/** A link to a lesson that has since been split opens the part that kept its first exercise. */
function findLesson({ learning: { course } }: Study, id: string | undefined): Lesson {
  const lesson =
    course.lessons.find((each) => each.id === id) ??
    course.lessons.find((each) => exercisesOf(each).length > 0 && id !== undefined && each.formerly?.lesson === id);
  if (!lesson) throw new InputError('noScreen');
  return lesson;
}

export const LessonScreen = withStudy(({ study, display, path: [id] }) => (
  <TakeLesson study={study} display={display} lesson={findLesson(study, id)} />
));
