import { describe, expect, test } from 'vitest';
import { formatMoney } from '../../src/engine/money';
import { boBingRoundUi } from '../../src/games/bo-bing/ui/round';
import { paiGowRoundUi } from '../../src/games/pai-gow/ui/round';
import { sicBoRoundUi } from '../../src/games/sic-bo/ui/round';
import { say, tDynamic } from '../../src/i18n';
import { LANGUAGES } from '../../src/i18n/languages';
import { hintText } from '../../src/play/table/hint-steps';
import { UNFILLED } from '../engine/any-game';
import { switchTo } from '../i18n/in-language';
import * as boBing from './bo-bing/procedure/arbitraries';
import { hintedStates } from './hinted-states';
import * as paiGow from './pai-gow/procedure/arbitraries';
import * as sicBo from './sic-bo/procedure/arbitraries';

const SIC_BO = hintedStates(sicBoRoundUi, sicBo, 60);
const BO_BING = hintedStates(boBingRoundUi, boBing, 30);
const GAMES = [
  {
    game: 'Pai Gow Poker',
    states: hintedStates(paiGowRoundUi, paiGow, 700),
    duties: `bank-commission banker-foul clear-pool count-stub deliver-first deliver-next dragon end-search envy fortune head
      house-bet limits offer-bank rack-sensors read-dice request set settle settle-banked settle-free settle-house
      side-bet side-limits tail`,
  },
  { game: 'Sic Bo', states: SIC_BO, duties: 'pay pay-old point read-dice take' },
  { game: 'Bo Bing', states: BO_BING, duties: 'award call-throw challenge count' },
];

test.each(GAMES)('$game has hints for each duty that needs thought', ({ states, duties }) => {
  expect([...new Set(states.map(({ duty }) => duty))].toSorted()).toEqual(duties.split(/\s+/));
});

test.each(GAMES)('in $game, no two problems of a round share an id', ({ states }) => {
  const ids = states.flatMap(({ state, problems }) => problems.map(({ id }) => `${state.seed} ${id}`));
  const hints = states.flatMap(({ problems }) => problems.map((problem) => JSON.stringify(problem.hints)));
  const first = new Map(ids.map((id, index) => [id, hints[index]] as const).toReversed());
  expect(ids.filter((id, index) => first.get(id) !== hints[index])).toEqual([]);
});

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(GAMES)(
    'the hints of $game are a question, a rule and an answer, in whole sentences',
    async ({ states }) => {
      await switchTo(language);
      const texts = states.flatMap(({ problems }) => problems.map(({ hints }) => hints.map(hintText)));
      const bad = texts.filter(
        (steps) => steps.length !== 3 || !/[?？]/.test(steps[0]!) || steps.some((text) => !text || UNFILLED.test(text)),
      );
      expect(bad.slice(0, 3)).toEqual([]);
    },
    60_000,
  );

  test('Sic Bo’s rule hint leads to the pay, and only the answer states it', async () => {
    await switchTo(language);
    const pays = SIC_BO.filter(({ move }) => move.type === 'pay');
    expect(pays.length).toBeGreaterThan(50);
    for (const { state, move, problems } of pays) {
      const [question, rule, answer] = problems.at(-1)!.hints;
      const { bet, numbers } = question!.sentences[0]!.facts!;
      const { odds, per, twice, twicePer, thrice, thricePer } = rule!.sentences[0]!.facts!;
      const shown = state.dome.dice.faces.filter((face) => face === Number(numbers)).length;
      const at = twice ? shown - 1 : 0;
      const sum = (Number(bet) * Number([odds, twice, thrice][at])) / Number([per, twicePer, thricePer][at]);
      expect(move).toMatchObject({ sum });
      const sumsIn = (text: string): string[] => text.match(/\$[\d,.]*\d/g) ?? [];
      expect(sumsIn(hintText(question!) + hintText(rule!))).toEqual([formatMoney(Number(bet))]);
      expect(sumsIn(hintText(answer!))).toContain(formatMoney(sum));
    }
  });

  test('Bo Bing’s rule hint offers several names, and the answer is the one that is due', async () => {
    await switchTo(language);
    const NAMES = ['zhuangyuan', 'duitang', 'sanhong', 'sijin', 'erju', 'yixiu', 'nothing'];
    // In Korean, the word for “or” holds the name of a throw.
    const namesIn = (text: string) =>
      NAMES.filter((name) =>
        text
          .replace('이거나', '')
          .toLowerCase()
          .includes(tDynamic(`boBing.call.${name}`).toLowerCase()),
      );
    for (const { move, problems } of BO_BING) {
      if (move.type !== 'call' || !NAMES.includes(move.call)) continue;
      const [question, rule, answer] = problems[0]!.hints.map(hintText).map(namesIn);
      expect([question, rule!.length > 2 && rule!.includes(move.call), answer]).toEqual([[], true, [move.call]]);
    }
  });
});

test('Sic Bo and Bo Bing name a likely mistake only when it gives what was done', async () => {
  await switchTo('en');
  const { state, move } = SIC_BO.find(({ move }) => move.type === 'pay' && move.spot.startsWith('total'))!;
  const paying = (extra: number) => {
    const [mark] = sicBoRoundUi.procedure.game.step(state, {
      ...move,
      ...('sum' in move && { sum: move.sum + extra }),
      at: state.clock,
    }).marks;
    return sicBoRoundUi.likelyMistake(mark!, state.house, () => state);
  };
  const stake = state.bets.find(({ spot }) => 'spot' in move && spot === move.spot)!.sum;
  expect([say(paying(stake)!), paying(stake * 2)]).toEqual([expect.stringContaining('added the bet'), null]);

  const duitang = BO_BING.find(({ move }) => move.type === 'call' && move.call === 'duitang')!.state;
  const calling = (call: 'yixiu' | 'erju') => {
    const [mark] = boBingRoundUi.procedure.game.step(duitang, { type: 'call', call, at: duitang.clock }).marks;
    return boBingRoundUi.likelyMistake(mark!, duitang.house, () => duitang);
  };
  expect([say(calling('yixiu')!), calling('erju')]).toEqual([expect.stringContaining('only the fours'), null]);
});
