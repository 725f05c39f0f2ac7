import { describe, expect, it } from 'vitest';
import type { ChecklistStep } from '../../src/engine/checklist';
import type { GameDefinition } from '../../src/engine/game-definition';
import { playPerfectly } from '../../src/engine/round';
import { slipName, stepName } from '../../src/features/supervisor/observed/slip-words';
import { definition as boBing } from '../../src/games/bo-bing/definition';
import { definition as paiGow } from '../../src/games/pai-gow/definition';
import { MARYLAND_DEALING } from '../../src/games/pai-gow/procedure/dealing-options';
import { DEFAULT_HOUSE, type House } from '../../src/games/pai-gow/procedure/house';
import { definition as sicBo } from '../../src/games/sic-bo/definition';
import { say } from '../../src/i18n';
import { FOUR_BETS } from '../games/pai-gow/procedure/side-bet-houses';

import.meta.glob('/src/**/words/en/*.ts', { eager: true });

const HAND = { shuffle: 'hand', extent: 'full', events: 'quiet' } as const;
const MACHINE = { ...HAND, shuffle: 'machine' } as const;
const RICH: House = {
  ...DEFAULT_HOUSE,
  callHighChips: true,
  ...MARYLAND_DEALING,
  sideBets: FOUR_BETS.sideBets,
  offerBank: true,
  dragonHand: true,
  shakes: { min: 3, max: 5 },
};
const SHIFT = { ...HAND, shift: { minutes: 10 } } as const;
const BARE: House = { ...DEFAULT_HOUSE, banking: 'off', fortune: null, variant: 'queen-high', generator: true };

const listsOf = ({ examiner, houses }: GameDefinition) =>
  Object.values(houses.builtIn).map((house) => examiner.checklist(house, {}));
const slipsIn = (steps: ChecklistStep[]) => steps.flatMap(({ slips }) => slips);

describe.each([
  [
    paiGow,
    [RICH, BARE].flatMap((house) => [HAND, MACHINE, SHIFT].map((each) => paiGow.examiner.checklist(house, each))),
    [],
  ],
  // Pointing out the winners with the lights off is a drill, and no part of a real round.
  [
    sicBo,
    [...listsOf(sicBo), sicBo.examiner.checklist({ ...sicBo.houses.base, callHighChips: true }, {})],
    ['wrong-winners', 'winners'],
  ],
  [boBing, listsOf(boBing), []],
] as [GameDefinition, ChecklistStep[][], string[]][])('$words', ({ examiner, words }, lists, drillOnly) => {
  it('lists every mark and every criterion in some house', () => {
    const listed = new Set(slipsIn(lists.flat()).flatMap(({ mark, criterion }) => [`m ${mark}`, `c ${criterion}`]));
    const missing = (kind: string, all: object) => Object.keys(all).filter((id) => !listed.has(`${kind} ${id}`));
    expect([...missing('m', examiner.marks), ...missing('c', examiner.rubric.criteria)]).toEqual(drillOnly);
  });

  it('names each slip of a step differently, and counts all but the minor ones', () => {
    for (const { id, slips, lines } of lists.flat()) {
      const names = slips.map((slip) => slipName(words, slip));
      expect(names).toEqual([...new Set(names)]);
      expect([stepName(words, id), ...names, ...lines.map(say)].join()).not.toContain('{{');
      for (const { severity, competence } of slips) expect(competence === '').toBe(severity === 'minor');
    }
  });
});

describe('Pai Gow’s list', () => {
  it.each([HAND, MACHINE, { ...HAND, bank: 'player' } as const])('is in the order of a perfect round', (scenario) => {
    const met = new Set<string>();
    const { game, examiner } = paiGow;
    playPerfectly(game, game.start(RICH, { ...scenario, players: 3 }, 'order'), (_, state) => {
      met.add(game.advise(state).step);
      return false;
    });
    const listed = examiner.checklist(RICH, scenario).map(({ id }) => id);
    expect(listed.filter((id) => met.has(id))).toEqual([...met]);
  });

  it('leaves out what cannot happen in the house', () => {
    const steps = paiGow.examiner.checklist(BARE, MACHINE);
    expect(steps.map(({ id }) => id).join(' ')).toBe(
      'bets shuffle load read deliver stub dead-hands set settle gather calls hand-skill',
    );
    expect(JSON.stringify(slipsIn(steps))).not.toMatch(/bank|envy|fortune|dice-|throw|shake|commission|pool/);
  });
});
