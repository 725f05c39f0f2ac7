import { describe, expect, test } from 'vitest';
import { course } from '../../../../src/games/sic-bo/course/course';
import { HOUSES } from '../../../../src/games/sic-bo/procedure/house';
import { actionSchema, MARKS, sicBo } from '../../../../src/games/sic-bo/procedure/phases';
import type { Incident } from '../../../../src/games/sic-bo/procedure/scenario';
import type { SicBoState } from '../../../../src/games/sic-bo/procedure/state';
import { t } from '../../../../src/i18n';
import { testAsAGame } from '../../../engine/any-game';
import { houses, moves, scenarios } from './arbitraries';
import { call, SLIPS, table, type Dealer } from './slips';
import '../../../../src/games/sic-bo/words/en';
import '../../../../src/games/sic-bo/words/en/ideas';

describe('one slip earns exactly one mark', () => {
  test.each(SLIPS)('%s: %s', (_slip, id, make) => {
    const dealer = make();
    expect(dealer.state.slips.map(({ mark }) => mark.id)).toEqual([id]);
    expect(dealer.finish()).toEqual([id]);
    const skill = course.missedIn(dealer.state.marks[0]!)?.skill;
    expect(course.skills.some((each) => each.id === skill)).toBe(id !== 'needless-call');
  });

  test('every mark has a case', () => expect(new Set(SLIPS.map(([, id]) => id))).toEqual(new Set(Object.keys(MARKS))));
});

describe('a bell rung before the bets are down', () => {
  const hurried = (...incidents: Incident[]): Dealer => table(incidents).until('wait').do({ type: 'bell' });

  test('does not spare the dealer the check of limits', () => {
    expect(hurried('over-limit').do(call('opening'), { type: 'lift-lid' }).finish()).toEqual(['over-limit']);
  });

  test('leaves both a bet over its limit and a late one to refuse, at no cost', () => {
    const dealer = hurried('over-limit', 'late-bet');
    expect(dealer.finish()).toEqual([]);
    expect(dealer.actions.filter(({ type }) => type === 'refuse')).toHaveLength(2);
  });
});

test('a dealer who points at Big on a triple is told why it loses', () => {
  const due = (picked: string): string => {
    const { marks } = table(['triple'], {}, { extent: 'point' }).do({ type: 'point', spots: [picked] }).state;
    return t('sicBo.mark.wrong-winners.due', marks[0]!.facts);
  };
  expect(due('big')).toMatch(/A triple beats/);
  expect(due('total-4')).toMatch(/^Winning spots on [\d, ]+: \d\.$/);
});

test('the nine steps come in order, and a void round goes back to the first with the bets down', () => {
  const dealer = table(['bad-throw']);
  dealer.finish();
  const names = dealer.actions
    .map((action) => (action.type === 'call' ? action.call : action.type))
    .filter((name) => name !== 'wait');
  const toTheLid = 'cover clasp press place-bets bell opening lift-lid';
  expect(names.filter((name, i) => name !== names[i - 1]).join(' ')).toBe(
    `${toTheLid} void ${toTheLid} announce key take pay finish`,
  );
  expect(names.filter((name) => name === 'press')).toHaveLength(6);
});

testAsAGame({
  game: sicBo,
  words: 'sicBo',
  course,
  actionSchema,
  builtIn: Object.values(HOUSES),
  houses,
  scenarios,
  moves,
  conserves(states) {
    // Whenever the rack changes, the layout changes by as much the other way.
    const onLayout = ({ bets }: SicBoState) => bets.reduce((sum, bet) => sum + bet.sum + bet.paid, 0);
    const moved = states
      .slice(1)
      .flatMap((state, i) =>
        state.rack === states[i]!.rack ? [] : [state.rack - states[i]!.rack + onLayout(state) - onLayout(states[i]!)],
      );
    expect(moved.filter((sum) => sum !== 0)).toEqual([]);
    expect(states.filter(({ bets }) => new Set(bets.map((bet) => bet.spot)).size !== bets.length)).toEqual([]);
  },
});
