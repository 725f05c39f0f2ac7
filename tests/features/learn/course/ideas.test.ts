import { beforeAll, describe, expect, test } from 'vitest';
import { GAMES } from '../../../../src/app/games';
import { exercisesOf } from '../../../../src/engine/course';
import { stream } from '../../../../src/engine/random';
import { ideasAfter, type TaughtIdea } from '../../../../src/features/learn/course/new-words';
import '../../../../src/features/learn/words/en/lesson';
import { say, tDynamic } from '../../../../src/i18n';
import { LANGUAGES } from '../../../../src/i18n/languages';
import { glosserOf, termsIn } from '../../../../src/ui/glossary';
import { switchTo } from '../../../i18n/in-language';

async function courseOf(gameUi: (typeof GAMES)[number]) {
  const [{ glossary }, { course }, { rules }] = await Promise.all([
    gameUi.loadRound(),
    gameUi.loadLearning(),
    gameUi.loadHouses(),
  ]);
  const taught = (house: unknown) =>
    course.lessons.map((lesson, at) => ({
      lesson,
      ideas: ideasAfter(course.lessons.slice(0, at + 1), house, glossary()),
    }));
  return { glossary, course, taught, houses: Object.values(rules.builtIn) };
}

const tasksOf = ({ tasks = [] }: Pick<TaughtIdea, 'tasks'>, seeds: number) =>
  tasks.flatMap((make) => Array.from({ length: seeds }, (_, seed) => make(stream('task', seed))));

/** All that an idea's tasks can say. */
const taskText = (idea: TaughtIdea): string[] =>
  tasksOf(idea, 8).flatMap(({ ask, why = [], options = [] }) =>
    [ask, ...why, ...options.map(({ label }) => label)].flatMap((phrase) => (phrase ? say(phrase) : [])),
  );

describe.each(GAMES)('the lessons of $id', (gameUi) => {
  test('have something to do on each screen, or straight after it', async () => {
    const { course, houses } = await courseOf(gameUi);
    const idle = course.lessons.flatMap((lesson) =>
      lesson.ideas(houses[0]).flatMap(({ tasks = [], figure, before, says }, at, ideas) => {
        const leadsToTable = ideas[at + 1]?.before !== before && before < exercisesOf(lesson).length;
        return tasks.length > 0 || figure?.kind === 'move' || leadsToTable ? [] : says[0]!.key;
      }),
    );
    expect(idle).toEqual([]);
  });

  test('have no wall of text, and one right answer to each question', async () => {
    const { course, houses } = await courseOf(gameUi);
    const ideas = houses.flatMap((house) => course.lessons.flatMap((lesson) => lesson.ideas(house)));
    const texts = ideas.map(({ says }) => says.map(say).join(' '));
    expect(texts.filter((text) => text.split(' ').length > 55)).toEqual([]);
    const questions = ideas.flatMap((idea) => tasksOf(idea, 10)).filter(({ options }) => options);
    expect(questions.length).toBeGreaterThan(30);
    expect(questions.filter(({ options }) => options!.filter(({ right }) => right).length !== 1)).toEqual([]);
  });
});

describe.each(LANGUAGES.toReversed())('in %s', (language) => {
  beforeAll(() => switchTo(language));

  test.each(GAMES)('no lesson of $id uses a word of the trade before it gives the meaning', async (gameUi) => {
    const { glossary, taught, houses } = await courseOf(gameUi);
    const glosser = glosserOf(glossary());
    const known = new Set<string>();
    const faults = taught(houses[0]).flatMap(({ lesson, ideas }) =>
      ideas.flatMap((idea) => {
        for (const { id } of idea.met) known.add(id);
        const lines = [idea.title ? tDynamic(idea.title) : '', ...idea.says.map(say), ...taskText(idea)];
        const early = termsIn(glosser, lines.join('\n')).filter(({ id }) => !known.has(id));
        return [
          ...early.map(({ id }) => `${id} is not taught`),
          ...lines.filter((line) => /{{|\$t\(|undefined|NaN|\w\.\w+\.\w/.test(line)),
          ...(idea.listed.length > 3 ? [`too many new words: ${idea.listed.map(({ id }) => id).join()}`] : []),
        ].map((fault) => `${lesson.id}, ${idea.says[0]!.key}: ${fault}`);
      }),
    );
    expect(faults).toEqual([]);
  });
});
