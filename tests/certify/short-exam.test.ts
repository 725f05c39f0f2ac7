import { expect, test } from 'vitest';
import { minutesNeeded } from '../../src/certify/exam/exam';
import { quizBlueprint, withCount, withIncidentsThatFit } from '../../src/certify/exam/short-exam';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { BO_BING, PAI_GOW, SIC_BO } from './attempts';

const AUDITION = PAI_GOW.examiner.builtIn('audition', DEFAULT_HOUSE);

test.each([PAI_GOW, SIC_BO, BO_BING])('a short quiz can be sat in every built-in house of $game.id', (definition) => {
  for (const house of Object.values(definition.houses.builtIn)) {
    const quiz = quizBlueprint(house, definition);
    const items = definition.examiner.generateItems(quiz, house, 'quiz');
    expect(items.length).toBeGreaterThanOrEqual(5);
    expect(items.filter(({ span }) => !span)).toEqual([]);
    expect(quiz.minutes).toBeGreaterThan(minutesNeeded(quiz, definition));
    expect(quiz.minutes).toBeLessThanOrEqual(6);
  }
});

test('the time limit follows the counts, and comes back after a count that is out of range', () => {
  // Eight more hands, at 15 seconds each.
  expect(withCount(AUDITION, 'hands', 20, PAI_GOW).minutes).toBe(27);
  for (const typed of [-1, 1000])
    expect(withCount(withCount(AUDITION, 'hand', typed, PAI_GOW), 'hand', 2, PAI_GOW)).toEqual(AUDITION);
});

test('the incidents go with the last round, and not before', () => {
  const oneRound = withCount(withCount(AUDITION, 'hand', 0, PAI_GOW), 'banked', 0, PAI_GOW);
  expect(oneRound).toMatchObject({ incidents: AUDITION.incidents, counts: { deal: 0, pays: 2 } });
  expect(withCount(oneRound, 'machine', 0, PAI_GOW)).toMatchObject({ incidents: [], counts: { pays: 0, hands: 12 } });
});

test('without a player-banked round, only the banker’s incident is left out', () => {
  const unbanked = withCount(AUDITION, 'banked', 0, PAI_GOW);
  const { incidents } = withIncidentsThatFit(unbanked, DEFAULT_HOUSE, 'exam', PAI_GOW);
  expect(incidents).toEqual(['bad-throw', 'three-left', 'late-bet', 'copy', 'foul']);
});
