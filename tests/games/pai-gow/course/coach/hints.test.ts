import { describe, expect, test } from 'vitest';
import type { Hint } from '../../../../../src/engine/hint';
import { formatMoney } from '../../../../../src/engine/money';
import { commissionProblem } from '../../../../../src/games/pai-gow/course/coach/settling-hints';
import { DEFAULT_HOUSE } from '../../../../../src/games/pai-gow/procedure/house';
import { formatCard } from '../../../../../src/games/pai-gow/rules/cards';
import { ROUNDINGS } from '../../../../../src/games/pai-gow/rules/commission';
import { paiGowRoundUi } from '../../../../../src/games/pai-gow/ui/round';
import { tDynamic } from '../../../../../src/i18n';
import { LANGUAGES } from '../../../../../src/i18n/languages';
import { coachLine } from '../../../../../src/play/table/coach-line';
import { hintText } from '../../../../../src/play/table/hint-steps';
import { switchTo } from '../../../../i18n/in-language';
import { hintedStates } from '../../../hinted-states';
import * as rounds from '../../procedure/arbitraries';
import { Trainee } from '../../procedure/trainee';
import { order, valueOf } from '../../rules/oracle';

const STATES = hintedStates(paiGowRoundUi, rounds, 1000);
const COUNTS = STATES.filter(({ duty }) => duty === 'deliver-first');
const RESULTS = STATES.filter(({ duty }) => duty.startsWith('settle'));
const PAYS = STATES.filter(
  ({ duty, move }) => (duty.startsWith('settle') || duty === 'bank-commission') && 'sum' in move,
);

const factsOf = (hint: Hint | undefined, name: string) => hint!.sentences.find(({ key }) => key.endsWith(name))?.facts;
const early = (hints: readonly Hint[]) => hints.slice(0, -1).map(hintText).join(' ');

/** Works as the rule hint says, in ten-thousandths of a dollar. */
function commissionBy(rule: Hint | undefined, win: number): number {
  const rounding = factsOf(rule, 'commission.round');
  if (!rounding) return 0;
  const exact = factsOf(rule, 'commission.method')
    ? (win * 100) / 10 / 2
    : win * Number(factsOf(rule, 'commission.plain')!.percent);
  const round = { up: Math.ceil, down: Math.floor, nearest: Math.round }[String(rounding.case)]!;
  const rounded = round(exact / 100 / Number(rounding.step)) * Number(rounding.step);
  return factsOf(rule, 'commission.most') ? Math.min(win, rounded) : rounded;
}

test('counting as the hints say ends at the place that is due, for every number and from any banker', () => {
  const met = new Set<string>();
  for (const { state, move, problems } of COUNTS) {
    const [question, rule, answer] = problems[0]!.hints;
    const number = Number(factsOf(question, 'count.ask')!.number);
    const { from, direction } = factsOf(rule, 'count.rule')!;
    let place = from === 'banker' ? state.bank!.place : 0;
    const start = factsOf(rule, 'count.landmarks') ? (number >= 15 ? 15 : 8) : 1;
    const said = [];
    for (let next = start + 1; next <= number; said.push(next++))
      place = (place + (direction === 'clockwise' ? 6 : 1)) % 7;
    expect(move).toMatchObject(move.type === 'deal' ? { slot: place } : { place });
    expect(factsOf(answer, '.answer')).toMatchObject({ place, landmark: start, onward: said });
    met.add(`number ${number}`).add(`${String(from)} ${String(direction)} ${state.scenario.shuffle}`);
  }
  expect(met.size).toBe(18 + 8);
});

test('settling as the rule hint says gives the result that is due', () => {
  const met = new Set<string>();
  for (const { state, move, problems } of RESULTS) {
    const rule = problems[0]!.hints[1];
    const [player, bank] = ['place' in move ? move.place : 0, state.bank?.place ?? 0].map((place) => {
      const setting = state.places[place]!.hand?.setting;
      return [setting?.high ?? [], setting?.low ?? []].map((cards) => cards.map(formatCard));
    });
    const wheel = factsOf(rule, 'result.wheel')?.case === 'second' ? 'second' : 'lowest';
    const beats = (a: string[], b: string[]) => order(valueOf(a, wheel), valueOf(b, wheel));
    const handsWon = (): number => {
      if (factsOf(rule, 'result.pushHand')) return 1;
      if (factsOf(rule, 'result.foul'))
        return player![1]!.length !== 2 || beats(player![1]!, player![0]!) > 0 ? 0 : NaN;
      const orders = [0, 1].map((hand) => beats(player![hand]!, bank![hand]!));
      const untold = !factsOf(rule, 'result.rule') || (orders.includes(0) && !factsOf(rule, 'result.copy'));
      return untold ? NaN : orders.filter((each) => each > 0).length;
    };
    expect(move.type).toBe([state.bank ? 'pool' : 'take', 'tie', 'pay'][handsWon()]);
    expect(factsOf(problems[0]!.hints[2], 'result.answer')).toMatchObject({ due: move.type });
    for (const { key } of rule!.sentences) met.add(key.replace(/.*\./, ''));
  }
  expect([...met]).toEqual(expect.arrayContaining(['pushHand', 'foul', 'copy', 'rule', 'kinds', 'sameKind', 'joker']));
});

test('working as the rule hint says gives each pay, and the banker’s commission', () => {
  expect(PAYS.filter(({ move }) => move.type === 'commission').length).toBeGreaterThan(10);
  for (const { move, problems } of PAYS) {
    const [question, rule] = problems.at(-1)!.hints;
    const { win, pool, paidIn } = question!.sentences[0]!.facts!;
    const net = Number(pool) - Number(paidIn);
    const share = factsOf(rule, 'net.shared') ? Math.floor(net / 50) * 25 : net;
    const sum = move.type === 'pay' ? Number(win) - commissionBy(rule, Number(win)) : commissionBy(rule, share);
    expect(move).toMatchObject({ sum });
  }
});

test('the rule hint and its working give the commission on every win up to $200, at any rate and rounding', () => {
  const wrong = [];
  for (const percent of [1, 4, 5, 10, 20])
    for (const step of [25, 100, 500])
      for (const rounding of ROUNDINGS)
        for (let win = 25; win <= 20_000; win += 25) {
          const [, rule, answer] = commissionProblem('', win, {
            ...DEFAULT_HOUSE,
            commission: { percent, step, rounding },
          }).hints;
          const { commission, exact, tenth } = factsOf(answer, 'commission.answer')!;
          const figures = [exact, tenth].map((text) => Math.round(Number(String(text).slice(1)) * 10_000));
          const method = factsOf(rule, 'commission.method') !== undefined;
          if (
            [commission, ...figures, method].join() !==
            [commissionBy(rule, win), win * percent, win * 10, percent === 5].join()
          )
            wrong.push({ percent, step, rounding, win });
        }
  expect(wrong).toEqual([]);
});

test('after a pay in full, the hints are about the commission', () => {
  const trainee = new Trainee({ players: 6 }).until('pay');
  const [net, full] = paiGowRoundUi.procedure.game
    .due(trainee.state)
    .flatMap((move) => (move.type === 'pay' ? move : []));
  const [problem] = paiGowRoundUi.table.problems(trainee.do(full!).state, null);
  expect(factsOf(problem!.hints[2], 'commission.answer')).toMatchObject({ commission: full!.sum - net!.sum });
});

describe.each(LANGUAGES)('in %s, only the last hint', (language) => {
  const line = ({ state }: (typeof STATES)[number]) => coachLine(paiGowRoundUi, { state, draft: null }).line!;

  test('names the place that the count ends at, and neither the coach’s line nor its light does', async () => {
    await switchTo(language);
    const seats = [1, 2, 3, 4, 5, 6].map((place) => tDynamic(`paiGow.place.${place}`));
    for (const each of COUNTS) {
      const { hints } = each.problems[0]!;
      expect(seats.filter((seat) => (early(hints) + line(each)).includes(seat))).toEqual([]);
      expect(hintText(hints[2]!)).toContain(
        tDynamic(`paiGow.place.${'place' in each.move ? each.move.place : each.move.slot}`),
      );
      expect(paiGowRoundUi.table.instruct(each.state, null).targets.join()).not.toContain('seat');
    }
  });

  test('gives a result, and the question and the coach’s line are the same whatever the result', async () => {
    await switchTo(language);
    const openings = new Map<string, string>();
    for (const each of RESULTS.filter(({ problems }) => !problems[0]!.toldByCoach)) {
      const { state, move, problems } = each;
      const { hints } = problems[0]!;
      const reason = tDynamic(`paiGow.reason.${String(factsOf(hints[2], 'result.answer')!.reason)}`);
      expect([
        early(hints).includes(reason),
        /[♣♦♥♠]/.test(early(hints)),
        hintText(hints[2]!).includes(reason),
      ]).toEqual([false, false, true]);
      const { variant, settling } = state.house;
      const table = [variant, settling, !state.bank, 'place' in move && move.place].join();
      const opening =
        line(each)
          .split(/(?<=[.。]) ?/)
          .slice(-2)
          .join() + hintText(hints[0]!);
      const prefaced = paiGowRoundUi.procedure.game.advise(state).facts?.preface !== undefined;
      if (!prefaced) expect(opening).toBe(openings.get(table) ?? opening);
      if (!prefaced) openings.set(table, opening);
    }
  }, 60_000);

  test('states a sum that has to be worked out', async () => {
    await switchTo(language);
    const sumsIn = (text: string): string[] => text.match(/\$[\d,.]*\d/g) ?? [];
    for (const each of PAYS.filter(({ problems }) => !problems.at(-1)!.toldByCoach)) {
      const { state, move, problems } = each;
      const { hints } = problems.at(-1)!;
      const stakes =
        move.type === 'pay' ? [state.places[move.place]!.player!.bet] : [state.bank!.pool, state.bank!.paidIn];
      const given = [...stakes, state.house.commission.step].map(formatMoney);
      expect(sumsIn(early(hints)).filter((sum) => !given.includes(sum))).toEqual([]);
      expect(sumsIn(hintText(hints[2]!)).at(-1)).toBe(formatMoney('sum' in move ? move.sum : 0));
    }
  });

  test('names the rule’s verdict on a hand: the coach’s line is the same for every hand', async () => {
    await switchTo(language);
    const own = STATES.filter(
      ({ duty, state }) => duty === 'set' && state.places[0]!.hand?.open && !state.places[0]!.hand.setting,
    );
    expect([own.length > 100, new Set(own.map(line)).size]).toEqual([true, 1]);
  });
});
