import { describe, expect, test } from 'vitest';
import { describeProcedure } from '../../../../src/games/pai-gow/course/describe';
import { costOf } from '../../../../src/games/pai-gow/procedure/cost';
import { DEFAULT_HOUSE, type House } from '../../../../src/games/pai-gow/procedure/house';
import { paiGow, type PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../../src/games/pai-gow/procedure/state';
import { readDraft } from '../../../../src/games/pai-gow/table/draft';
import { paiGowRoundUi } from '../../../../src/games/pai-gow/ui/round';
import { gesturesOf } from '../../../../src/games/pai-gow/ui/round/gestures-page';
import { say, t } from '../../../../src/i18n';
import { coachLine, narration } from '../../../../src/play/table/coach-line';
import { Trainee } from './trainee';

const BANKED = { bank: 'player', players: 5 } as const;

function coach({ state }: Trainee) {
  return coachLine(paiGowRoundUi, { state, draft: null }).line;
}

function narrator({ state }: Trainee) {
  return narration(paiGow, state);
}

/** What the coach says once a first chip has been counted out. */
function coachWhilePaying({ state }: Trainee) {
  return coachLine(paiGowRoundUi, { state, draft: { ...readDraft(null, state), chips: [100] } }).line;
}

function lastMark({ state }: Trainee, part: 'did' | 'due' | 'why') {
  const { id, facts } = state.marks.at(-1)!;
  return t(`paiGow.mark.${id}.${part}`, facts);
}

function sheet(house: Partial<House>) {
  return describeProcedure({ ...DEFAULT_HOUSE, ...house }, 'hand')
    .map(say)
    .join(' ');
}

describe('the words follow the house', () => {
  test.each([
    [3, null, '3 times or more'],
    [1, null, 'once or more'],
    [3, 5, '3 to 5 times'],
    [4, 4, 'exactly 4 times'],
    [1, 1, 'exactly once'],
  ])('from %s to %s shakes', (min, max, times) => {
    const house = { shakes: { min, max } };
    const trainee = new Trainee({}, house).until('shake');
    for (const line of [sheet(house), coach(trainee), narrator(trainee)]) expect(line).toContain(times);
    trainee.do({ type: 'call', call: 'no-more-bets' }, { type: 'lift-lid' });
    expect(lastMark(trainee, 'due')).toBe(`Shake it ${times}.`);
  });

  test.each([
    [{ percent: 5, step: 25, rounding: 'up' }, '5%, rounded up to a multiple of $0.25'],
    [{ percent: 10, step: 50, rounding: 'nearest' }, '10%, rounded to the nearest $0.50'],
    [{ percent: 20, step: 100, rounding: 'down' }, '20%, rounded down to a multiple of $1'],
  ] as const)('wherever a commission is to be worked out, its rounding is given: %j', (commission, rate) => {
    const paying = Trainee.find('pay', {}, { commission });
    const banked = Trainee.find((move) => move.type === 'pay' && move.place !== 0, BANKED, { commission });
    const net = Trainee.find('commission', BANKED, { commission });
    for (const line of [sheet({ commission }), coachWhilePaying(paying), ...[banked, net].map(coach)])
      expect(line).toContain(rate);
    paying.do({ type: 'pay', place: paying.place, sum: 25 });
    expect(lastMark(paying, 'why')).toContain(rate);
  });

  test.each([
    [{ commission: { ...DEFAULT_HOUSE.commission, percent: 0 } }, {}],
    [{ variant: 'queen-high' }, BANKED],
  ] as const)('a game with no commission never speaks of taking any off: %j', (house, scenario) => {
    const trainee = Trainee.find((move) => move.type === 'pay' && move.place !== 0, scenario, house);
    for (const line of [sheet(house), coach(trainee), coachWhilePaying(trainee), narrator(trainee)])
      expect(line).not.toMatch(/\bless\b|0%/);
  });

  test('a wrong result names the hand that pushes the table only in a game that has one', () => {
    const why = (variant: House['variant']) => {
      const trainee = Trainee.find('take', {}, { variant });
      return lastMark(trainee.do({ type: 'tie', place: trainee.place }), 'why');
    };
    expect(why('standard')).not.toMatch(/pai gow|commission/i);
    expect(why('face-up')).toContain('ace-high pai gow');
    expect(why('queen-high')).toContain('queen-high pai gow');
  });

  test('the gestures leave out the cut and the cup where making them would be a slip', () => {
    const cutting: House = { ...DEFAULT_HOUSE, cut: 'banker-first' };
    const bankers = (...of: Parameters<typeof gesturesOf>) => gesturesOf(...of).filter((id) => /Cut|Shake/.test(id));
    expect(bankers(DEFAULT_HOUSE, 'hand')).toEqual(['bankersShake']);
    expect(bankers(cutting, 'hand')).toEqual(['bankersCut', 'bankersShake']);
    expect(bankers(cutting, 'machine')).toEqual([]);
  });

  test.each([
    ['right', 'right to left'],
    ['left', 'left to right'],
  ] as const)('with the Head on the %s, the stacks go %s, from a named Head too', (head, run) => {
    const plain = new Trainee({}, { head }).through('deliver');
    expect(coach(plain)).toContain(`${run}, and go round`);
    const named = new Trainee({ ...BANKED, incidents: ['named-head'] }, { head });
    expect(coach(named.until('turn'))).toContain(run);
    expect(coach(named.through('deliver'))).toContain(`${run}, then on from the other end`);
  });
});

test('a Fortune bet that is settled before its seat’s main bet is named', () => {
  const losesBoth = (move: PaiGowMove, state: PaiGowState) =>
    move.type === 'take' &&
    move.place === 1 &&
    paiGow.due(paiGow.step(state, { ...move, at: state.clock }))[0]?.type === 'take';
  const trainee = Trainee.find(losesBoth, { sideBets: true, players: 6 }).do({
    type: 'take',
    place: 1,
    bet: 'fortune',
  });
  expect(lastMark(trainee, 'did')).toBe(
    'You went to the Fortune bet at the far-right seat before the bet at the far-right seat.',
  );
});

describe('with a player banking', () => {
  test('the sum to cover is the bets on the felt and the house’s, even when two ask', () => {
    for (let i = 0; i < 20; i++) {
      const trainee = new Trainee({ ...BANKED, incidents: ['bank-ineligible'] }, {}, `ask-${i}`).until('allow-bank');
      const { places, history } = trainee.state;
      const bets = places.reduce((sum, { player }) => sum + (player?.bet ?? 0), history!.bets[trainee.place]!);
      expect(coach(trainee)).toContain(`they have $${bets / 100} to cover the bets.`);
    }
  });

  test('the banker’s hand, which has no bet, is not called dead', () => {
    expect(coach(new Trainee(BANKED).until('collect'))).toContain('Leave the banker’s');
  });

  test('a winner is left when it is opened, and paid when the losers are in', () => {
    const winnerShown = (move: PaiGowMove, { showing, places, bank }: PaiGowState) =>
      move.type === 'open' &&
      !places[move.place]?.hand?.open &&
      Boolean(bank?.handMoved && showing && !places[showing]?.player?.result);
    const trainee = Trainee.find(winnerShown, BANKED);
    for (const line of [coach(trainee), narrator(trainee)]) expect(line).toContain('winners are paid last');
    expect(coach(trainee.until('pay'))).toContain('wins, so pay it now');
  });

  test('a slip on the house’s bet is counted between the house and the banker', () => {
    const trainee = Trainee.find((move) => move.type === 'pay' && move.place === 0, BANKED);
    const bet = trainee.state.bank!.houseBet!.bet;
    trainee.do({ type: 'tie', place: 0 });
    expect(lastMark(trainee, 'did')).toBe('You pushed the house’s bet.');
    expect(costOf(trainee.state.marks[0]!).map(say)).toEqual([`The house would have been $${bet / 100} short.`]);
  });
});

test.each(['foul', 'four-three', 'fold'] as const)(
  'the floor does not say that nothing is wrong with a %s',
  (incident) => {
    const trainee = new Trainee({ players: 1, incidents: [incident] }).until('take');
    expect(trainee.do({ type: 'call', call: 'floor' }).state.said.map(say).at(-1)).toContain('put that right yourself');
    expect(trainee.finish()).toEqual([]);
  },
);
