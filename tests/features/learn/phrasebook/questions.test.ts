import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../../src/app/games';
import { formatMoney } from '../../../../src/engine/money';
import { stream } from '../../../../src/engine/random';
import { answerRun, startRun } from '../../../../src/features/learn/phrasebook/drill-run';
import { makeQuestions } from '../../../../src/features/learn/phrasebook/questions';
import type { Phrasebook } from '../../../../src/game-api/phrasebook';
import { defaultSettings } from '../../../../src/game-api/settings';
import { DEFAULT_HOUSE } from '../../../../src/games/pai-gow/procedure/house';
import { ANNOUNCEMENTS } from '../../../../src/games/pai-gow/shift/procedure/moves';
import { phrasebook as paiGowBook } from '../../../../src/games/pai-gow/ui/learning/phrasebook';
import { speech } from '../../../../src/games/pai-gow/words/en/speech';
import { HOUSES as SIC_BO_HOUSES } from '../../../../src/games/sic-bo/procedure/house';
import { phrasebook as sicBoBook } from '../../../../src/games/sic-bo/ui/learning/phrasebook';

const BOOKS = await Promise.all(
  GAMES.flatMap((game) =>
    game.houses.map(async (name): Promise<[string, Phrasebook]> => {
      const { house } = (await game.loadRound()).setUp({ ...defaultSettings(game), house: name });
      return [`${game.id} in ${name}`, await (await game.loadLearning()).loadPhrasebook(house)];
    }),
  ),
);

const FULL = paiGowBook({ ...DEFAULT_HOUSE, banking: 'co-bank', dragonHand: true });
const PLAIN = paiGowBook({ ...DEFAULT_HOUSE, variant: 'face-up', limits: { min: 25, max: 25 } });

const idsIn = ({ phrases }: Phrasebook): string[] => phrases.map(({ id }) => id);
const responseTo = ({ phrases }: Phrasebook, line: string) => phrases.find(({ id }) => id === line)?.response;

describe('the phrasebook', () => {
  it('has every line of the Pai Gow table', () => {
    const lines = [...new Set([...idsIn(FULL), ...idsIn(PLAIN)])].filter((id) => !id.startsWith('shift.'));
    expect(lines.sort()).toEqual(Object.keys(speech).sort());
  });

  it('has every call of a shift, and the call for a high chip only where the house asks for it', () => {
    expect(idsIn(PLAIN)).toEqual(expect.arrayContaining(['change', ...ANNOUNCEMENTS].map((call) => `shift.${call}`)));
    expect(
      [PLAIN, paiGowBook({ ...DEFAULT_HOUSE, callHighChips: true })].map((book) => idsIn(book).includes('inAction')),
    ).toEqual([false, true]);
  });

  it('follows the house’s rules', () => {
    expect(idsIn(PLAIN).filter((id) => /bank|dragon|head/i.test(id))).toEqual(['refuseBank_off', 'asks-bank']);
    expect(responseTo(PLAIN, 'asks-bank')).toMatch(/only the house banks/);
    expect(responseTo(FULL, 'asks-bank')).toMatch(/Check whether/);
    // $13 less 5%, which is 65 cents, rounded up to a quarter.
    expect(FULL.figures.pay).toContain(1225);
    const answers = (voidRule: '2004' | '2006') =>
      ['withdraw', 'reduce', 'move'].map(
        (line) => responseTo(sicBoBook({ ...SIC_BO_HOUSES.macau, voidRule }), line)?.split('.')[0],
      );
    expect(answers('2004')).toEqual(['Refuse', 'Refuse', 'Allow it']);
    expect(answers('2006')).toEqual(['Allow it', 'Allow it', 'Allow it']);
  });
});

it.each([...BOOKS, ['every Pai Gow option', FULL], ['one tiny bet', PLAIN]] as [string, Phrasebook][])(
  'a drill for %s has different lines, each with one right answer',
  (name, book) => {
    for (let seed = 0; seed < 60; seed++) {
      const questions = makeQuestions(book, 'en', seed % 2 === 0, stream(name, seed));
      expect(new Set(questions.map(({ line }) => line.text)).size).toBe(questions.length);
      expect(questions.length).toBeGreaterThanOrEqual(9);
      for (const { line, ask, answer, options } of questions) {
        const texts = options.map(({ text }) => text);
        expect(texts.filter((text) => text === answer)).toHaveLength(1);
        expect(new Set(texts).size).toBeGreaterThanOrEqual(ask === 'sum' ? 2 : 3);
        expect([line.text, line.when, ...texts].join()).not.toMatch(/undefined|NaN|\{\{|−/);
        if (ask === 'sum') expect(line.meaning).toContain(`${answer}.`);
        if (ask === 'number') expect(line.meaning).toBe(`${answer}.`);
        if (ask === 'response') expect(answer).toBe(responseTo(book, line.id));
      }
    }
  },
);

it('offers fifty beside fifteen', () => {
  const book = { phrases: [], responses: [], figures: { number: [15], bet: [5000], pay: [1425] } };
  const options = makeQuestions(book, 'en', true, stream('alike')).flatMap((question) => question.options);
  expect(options.map(({ text }) => text)).toEqual(expect.arrayContaining(['50', formatMoney(1500), formatMoney(4025)]));
});

it('a miss comes back after three others, until it is right, and counts once', () => {
  const random = stream('run');
  let run = startRun(makeQuestions(FULL, 'en', true, random));
  const first = run.waiting[0]!.line;
  const askedAt: number[] = [];
  for (let question = run.waiting[0]; question; question = run.waiting[0]) {
    if (question.line === first) askedAt.push(run.answers);
    const misses = question.line === first && askedAt.length < 3;
    run = answerRun(run, misses ? 'Something else' : question.answer, run.answers === 1, random);
  }
  expect(askedAt).toEqual([0, 4, 8]);
  expect(run).toMatchObject({ total: 10, answers: 12, byEar: 8, missed: [{ line: first }] });
});
