import { describe, expect, test } from 'vitest';
import { total } from '../../../../src/engine/dice';
import { course } from '../../../../src/games/bo-bing/course/course';
import { HOUSES } from '../../../../src/games/bo-bing/procedure/house';
import { actionSchema, boBing, MARKS } from '../../../../src/games/bo-bing/procedure/phases';
import { inStock, prizesLeft } from '../../../../src/games/bo-bing/procedure/state';
import { leader } from '../../../../src/games/bo-bing/procedure/zhuangyuan';
import { PRIZES } from '../../../../src/games/bo-bing/rules/throws';
import { t } from '../../../../src/i18n';
import { testAsAGame } from '../../../engine/any-game';
import { houses, moves, scenarios } from './arbitraries';
import { callsThrowOff, due, full, game, other, passes, SLIPS, type Referee } from './slips';
import '../../../../src/games/bo-bing/words/en';
import '../../../../src/games/bo-bing/words/en/ideas';

describe('one slip earns exactly one mark', () => {
  test.each(SLIPS)('%s: %s', (_slip, id, make) => {
    const referee = make();
    expect(referee.state.slips.map(({ mark }) => mark.id)).toEqual([id]);
    expect(referee.finish()).toEqual([id]);
    const skill = course.missedIn(referee.state.marks[0]!)?.skill;
    expect(course.skills.some((each) => each.id === skill)).toBe(id !== 'needless-call');
  });

  test('every mark has a case', () => expect(new Set(SLIPS.map(([, id]) => id))).toEqual(new Set(Object.keys(MARKS))));
});

describe('a slip is explained by the rule that it broke', () => {
  const told = ({ state }: Referee, part: string): string => {
    const { id, facts } = state.marks.at(-1)!;
    return t(`boBing.mark.${id}.${part}`, facts);
  };
  const throwOff = (): Referee => game('tournament', ['no-zhuangyuan', 'time-up']).through(callsThrowOff);

  // prettier-ignore
  test.each<[string, RegExp, RegExp, () => Referee]>([
    ['a throw-off’s zhuangyuan misgiven', /You gave/, /highest total/, () => throwOff().until('crown').do(other('crown'))],
    ['a throw-off’s zhuangyuan left', /without moving/, /highest total/, () => throwOff().until('crown').do({ type: 'end' })],
    ['a throw-off’s prize misgiven', /You gave/, /one prize each/, () => throwOff().until('award').do((it) => ({ ...it.next, player: it.state.holder! }))],
    ['a throw-off’s prize left', /still owed/, /one prize each/, () => throwOff().until('award').do({ type: 'end' })],
    ['a good throw voided', /Die out/, /stay in the bowl/, () => full('traditional', [], { firstThrow: 'erju' }).until('call').do({ type: 'call', call: 'void' })],
  ])('%s', (_slip, did, why, make) => {
    const referee = make();
    expect(told(referee, 'did')).toMatch(did);
    expect(told(referee, 'why')).toMatch(why);
  });

  test('no prize is owed before everyone has thrown off', () => {
    const referee = throwOff();
    referee.do({ type: 'award', prize: prizesLeft(referee.state)[0]!, player: 0 });
    expect(told(referee, 'due')).toBe('No prize is owed now.');
    expect(told(referee, 'why')).toMatch(/Once everyone has thrown/);
  });
});

describe('the two rule sets', () => {
  test.each([
    ['traditional', 2, 1],
    ['tournament', 3, -1],
  ] as const)('%s: %i dice choose who starts', (house, dice, way) => {
    const referee = full(house, [], { players: 12 }).through('pass');
    const { player, faces } = referee.state.bowl!;
    const first = (player + way * (total(faces) - 1) + 24) % 12;
    expect(faces).toHaveLength(dice);
    expect(passes(referee.through('pass').through('pass')).slice(1)).toEqual([first, (first + way + 12) % 12]);
  });

  test.each([
    ['traditional', 12],
    ['old-custom', 23],
    ['tournament', 23],
  ] as const)('%s: after a die out, the thrower plays again %i turns on', (house, turns) => {
    const referee = full(house, ['die-out'], { players: 12 }).until((_, state) => state.turn === 30);
    const order = passes(referee).slice(1);
    expect(order.indexOf(order[0]!, 1)).toBe(turns);
  });

  test('a lower second zhuangyuan passes the lead back in a tournament, and not in the traditional game', () => {
    const leads = (house: keyof typeof HOUSES) => {
      const { state } = game(house, ['no-zhuangyuan']);
      const thrown = [
        [
          [4, 4, 4, 4, 1, 1],
          [4, 4, 4, 4, 1, 2],
        ],
        [[4, 4, 4, 4, 5, 6]],
      ];
      const players = state.players.map((player, i) => ({
        ...player,
        zhuangyuans: (thrown[i] ?? []).map((faces, turn) => ({ faces, turn })),
      }));
      return leader({ ...state, players, holder: 0 });
    };
    expect([leads('traditional'), leads('tournament')]).toEqual([0, 1]);
  });

  test('among equal zhuangyuans the holder stays, and a lead that passes back goes to the earlier', () => {
    const { state } = game('tournament', ['no-zhuangyuan']);
    const leads = (last: number[]): number | null => {
      const thrown = [
        [
          { faces: [4, 4, 4, 4, 1, 1], turn: 0 },
          { faces: last, turn: 3 },
        ],
        [{ faces: [4, 4, 4, 4, 1, 6], turn: 2 }],
        [{ faces: [4, 4, 4, 4, 2, 5], turn: 1 }],
      ];
      const players = state.players.map((player, i) => ({ ...player, zhuangyuans: thrown[i] ?? [] }));
      return leader({ ...state, players, holder: 0 });
    };
    expect([leads([4, 4, 4, 4, 2, 5]), leads([4, 4, 4, 4, 1, 5])]).toEqual([0, 2]);
  });

  test('a forfeit returns the player’s prizes to stock', () => {
    const referee = game('tournament', ['forfeit']).until('forfeit');
    const expected =
      prizesLeft(referee.state).length + referee.state.wins.filter((win) => win.player === due(referee)).length;
    expect(prizesLeft(referee.through('forfeit').state)).toHaveLength(expected);
  });

  test('a tournament finishes the lap', () => {
    const { state } = game('final').until('end');
    expect((state.bowl!.player + 11) % 12).toBe(state.first);
  });

  test('at the time limit, one prize each goes by the throw-off, the best to the highest and earliest', () => {
    const referee = game('tournament', ['no-zhuangyuan', 'time-up']).until(callsThrowOff);
    const left = prizesLeft(referee.state);
    const before = referee.state.wins.length;
    const { state } = referee.until('end');
    const order = passes(referee).slice(-12);
    const ranking = order.toSorted((a, b) => total(state.players[b]!.throwOff!) - total(state.players[a]!.throwOff!));
    expect([state.seconds, order[0], state.holder]).toEqual([1800, state.first, ranking[0]]);
    expect(state.wins.slice(before)).toEqual(left.map((prize, i) => ({ prize, player: ranking[i + 1] })));
  });
});

testAsAGame({
  game: boBing,
  words: 'boBing',
  course,
  actionSchema,
  builtIn: Object.values(HOUSES),
  houses,
  scenarios,
  moves,
  conserves(states) {
    expect(states.filter((state) => PRIZES.some((prize) => inStock(state, prize) < 0))).toEqual([]);
    const last = states.at(-1)!;
    expect(last.wins.filter((win) => last.players[win.player]!.forfeited)).toEqual([]);
    expect(last.holder).not.toBeNull();
    const cutShort = last.house.customs?.includes('six-ends-game') && new Set(last.bowl!.faces).size === 1;
    if (!cutShort && last.players.every(({ throwOff }) => !throwOff)) expect(last.wins).toHaveLength(62);
  },
});
