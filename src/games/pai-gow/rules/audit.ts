import { stream } from '../../../engine/random';
import { HAND_SIZE, rankOf, type Card } from './cards';
import { forEachHandClass } from './hand-classes';
import { listOf, RULE_IDS, setHand, type Decided, type HouseWay, type RuleId } from './house-way';
import { highStrength, isFoul, lowOfRanks, lowStrength, type Wheel } from './ranking';
import { hasMadeHand, type Setting } from './hand-setting';
import { shapeOf } from './shape';
import { overrulesMadeHand } from './way-rules';

/** Some hands that one rule decides, and one of them as it sets it. */
export interface Finding {
  hands: number;
  example: Decided;
  /** For hands that could be improved, the example's better setting. */
  better?: Setting;
}

export interface Audit {
  readonly hands: number;
  /** How many hands the way sets with Low above High. */
  readonly fouls: number;
  /** How many others could be stronger in one half and no weaker in the other. */
  readonly improvable: number;
  /** How many hands are decided under each id, and by each rule of the list. */
  readonly rules: Readonly<Record<RuleId, number>>;
  readonly byRule: readonly number[];
  readonly findings: Readonly<Record<Kind, readonly Finding[]>>;
}

type Kind = 'decided' | 'foul' | 'improvable';

function betterSetting(cards: readonly Card[], setting: Setting, wheel: Wheel): Setting | undefined {
  const high = highStrength(setting.high, wheel);
  const low = lowStrength(setting.low);
  const five = [...setting.high];
  for (let i = 0; i < HAND_SIZE; i++) {
    for (let j = i + 1; j < HAND_SIZE; j++) {
      const otherLow = lowOfRanks(rankOf(cards[i] as Card), rankOf(cards[j] as Card));
      if (otherLow < low) continue;
      for (let from = 0, to = 0; from < HAND_SIZE; from++)
        if (from !== i && from !== j) five[to++] = cards[from] as Card;
      const otherHigh = highStrength(five, wheel);
      if (otherHigh >= Math.max(high, otherLow) && otherHigh + otherLow > high + low) {
        return { high: five, low: [cards[i] as Card, cards[j] as Card] };
      }
    }
  }
  return undefined;
}

function holdsMade({ high, low }: Setting): boolean {
  return hasMadeHand(shapeOf([...high, ...low]));
}

/** Runs a house way over every seven-card hand. */
export function audit(way: HouseWay, wheel: Wheel): Audit {
  const random = stream('audit');
  const found: Record<Kind, Map<number, Finding>> = {
    decided: new Map(),
    foul: new Map(),
    improvable: new Map(),
  };
  const { rules } = listOf(way);
  const overruling = rules.map((_, index) => overrulesMadeHand(rules, index));
  const note = (kind: Kind, example: Decided, hands: number, better?: Setting): void => {
    // A rule that follows a chart has one finding for the hands that it keeps, and one for those that it splits.
    const by = example.index * 2 + Number(example.rule === 'two-pair-keep' || example.rule === 'quads-keep');
    const finding = found[kind].get(by) ?? { hands: 0, example };
    found[kind].set(by, finding);
    finding.hands += hands;
    // A rule that comes before a made hand shows its point only in cards that hold one.
    const gain = overruling[example.index] ? Number(holdsMade(example)) - Number(holdsMade(finding.example)) : 0;
    // Otherwise each hand is as likely as any other to end up as the example, so the example is a typical one.
    if (gain > 0 || (gain === 0 && random() * finding.hands < hands))
      Object.assign(finding, { example }, better && { better });
  };

  forEachHandClass((cards, hands) => {
    const setting = setHand(cards, way, wheel);
    note('decided', setting, hands);
    if (isFoul(setting.high, setting.low, wheel)) return note('foul', setting, hands);
    const better = betterSetting(cards, setting, wheel);
    if (better) note('improvable', setting, hands, better);
  });

  const list = (kind: Kind): Finding[] => [...found[kind].values()].sort((a, b) => b.hands - a.hands);
  const total = (kind: Kind): number => list(kind).reduce((sum, { hands }) => sum + hands, 0);
  const decidedBy = (wanted: (example: Decided) => boolean): number =>
    list('decided').reduce((sum, { hands, example }) => sum + (wanted(example) ? hands : 0), 0);
  return {
    hands: total('decided'),
    fouls: total('foul'),
    improvable: total('improvable'),
    rules: Object.fromEntries(RULE_IDS.map((rule) => [rule, decidedBy((each) => each.rule === rule)])) as Record<
      RuleId,
      number
    >,
    byRule: rules.map((_, index) => decidedBy((each) => each.index === index)),
    findings: { decided: list('decided'), foul: list('foul'), improvable: list('improvable') },
  };
}
