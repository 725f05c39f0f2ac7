import { expect, test, vi } from 'vitest';
import { GAMES } from '../../src/app/games';

test.each(GAMES.map(({ id }) => id))('the course of %s comes with the words that Up next needs', async (id) => {
  // Words stay once they are loaded, so this needs modules that no other test has used.
  vi.resetModules();
  const [{ GAMES }, { loadCourse }, { hasWords }] = await Promise.all([
    import('../../src/app/games'),
    import('../../src/game-api/game-ui'),
    import('../../src/i18n'),
  ]);
  const gameUi = GAMES.find((each) => each.id === id)!;
  const { procedure } = await gameUi.loadRound({ noShift: true });
  const { lessons, drills, skills } = await loadCourse(gameUi);
  const keys = [
    ...lessons.flatMap((lesson) => [`lesson.${lesson.id}.title`, `lesson.${lesson.id}.about`]),
    ...drills.map((drill) => `drill.${drill.id}.title`),
  ].map((key) => `${procedure.words}.${key}`);
  const names = skills.map(({ name }) => name.key);
  expect([...keys, ...names].filter((key) => !hasWords(key))).toEqual([]);
});
