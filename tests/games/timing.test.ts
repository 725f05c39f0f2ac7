import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/app/games';
import { newBlueprint } from '../../src/certify/exam/exam';
import { playPerfectly } from '../../src/engine/round';
import { defaultSettings } from '../../src/game-api/settings';
import { hasWords } from '../../src/i18n';
import { triesIn } from '../../src/study/tries';

describe.each(GAMES)('$id', async (gameUi) => {
  const [definition, roundUi] = await Promise.all([gameUi.loadDefinition(), gameUi.loadRound()]);
  const { game, course } = definition;
  await gameUi.loadLearning();
  const { house, scenario } = roundUi.setUp({ ...defaultSettings(gameUi), events: 'quiet' });
  const steps = course.timing.steps(house);

  test('each step has a name and real skills, and a drilled step has its drill’s aim', () => {
    const skills = course.skills.map(({ id }) => id);
    for (const step of steps) {
      expect(hasWords(step.name), step.name).toBe(true);
      expect(skills).toEqual(expect.arrayContaining([...step.skills]));
    }
    for (const { id, par } of course.drills) expect(steps.find((step) => step.id === id)?.aim, id).toBe(par);
  });

  test('every timed step of a plain round has an aim, and together they fit the time planned for a round', () => {
    for (const seed of ['a', 'b', 'c']) {
      const { actions } = playPerfectly(game, game.start(house, scenario, seed));
      const tries = triesIn(game, course, { house, scenario, seed, actions });
      const aims = tries.map(({ skill }) => steps.find(({ skills }) => skills.includes(skill))?.aim);
      expect(tries.filter((_, index) => aims[index] === undefined).map(({ skill }) => skill)).toEqual([]);
      expect(aims.reduce((sum: number, aim = 0) => sum + aim, 0)).toBeLessThan(course.timing.roundMinutes * 60_000);
    }
  });

  test('the plan allows the mock audition its whole time limit', () => {
    expect(course.timing.mockMinutes).toBe(newBlueprint('audition', house, definition).minutes);
  });
});
