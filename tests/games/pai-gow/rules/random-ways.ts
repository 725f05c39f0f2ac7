import { between, pick, stream } from '../../../../src/engine/random';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { cellsIn, LOW_CODES } from '../../../../src/games/pai-gow/rules/house-way-grid';
import { groupsIn, SHAPE_NAMES } from '../../../../src/games/pai-gow/rules/shape-names';
import {
  HOLDINGS,
  MADE_KINDS,
  partsOf,
  playsOf,
  rankIs,
  ruleOf,
  suitsShape,
  type RuleList,
} from '../../../../src/games/pai-gow/rules/way-rules';

/** Each of these leaves a Low that can beat High. */
const FOULING = {
  'no-pair': ['top-singles'],
  pair: ['pair', 'one-and-single'],
  'two-pair': ['higher-pair'],
  trips: ['trips'],
  'full-house': ['trips'],
};

/** A way with every kind of condition, play, cell and preference drawn at random. It cannot foul. */
export function randomWay(seed: number): RuleList {
  const random = stream('way', seed);
  const yes = () => random() < 0.5;
  const singles = () => pick(random, LOW_CODES.slice(40, 78));
  const rules = Array.from({ length: 40 }, () => {
    const shape = pick(random, [...SHAPE_NAMES, ...SHAPE_NAMES.slice(0, 3)]);
    const play = () => pick(random, playsOf(shape));
    const from = between(random, 2, 14);
    const conditions = [
      partsOf(shape).length > 0 && rankIs(pick(random, partsOf(shape)), from, between(random, from, 14)),
      groupsIn(shape).length > 1 && { type: 'gap', from: between(random, 1, 6), to: 12 },
      { type: 'joker', held: yes() },
      { type: 'holds', what: pick(random, HOLDINGS), held: yes() },
      { type: 'chart', keeps: yes() },
      { type: 'low', of: play(), reaches: yes(), cards: pick(random, LOW_CODES) },
      { type: 'compare', of: play(), beats: yes(), other: play() },
    ].filter((condition) => condition && suitsShape(condition, shape) && random() < 0.4);
    const safe = playsOf(shape).filter((each) => !FOULING[shape]?.includes(each));
    return ruleOf(shape, pick(random, safe), ...conditions);
  });
  const repainted = (row) =>
    cellsIn(row)
      .map((cell) => (random() < 0.2 ? singles() : cell))
      .join(' ');
  const base = WAYS.boardwalk;
  return {
    ...base,
    name: `random ${seed}`,
    twoPair: base.twoPair.map(repainted),
    quads: repainted(base.quads),
    prefer: MADE_KINDS.filter(yes).map((made) => ({ made, unless: yes() ? singles() : null })),
    rules: [...rules.filter(({ when }) => when.length > 0), ...base.rules],
  };
}
