import { evaluate, getCardCode } from '@pokertools/evaluator';
import { cpus } from 'node:os';
import pokersolver from 'pokersolver';
import { score } from '../../src/engine/mark';
import { shuffled, stream } from '../../src/engine/random';
import { playPerfectly, replay } from '../../src/engine/round';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { paiGow, type PaiGowMove } from '../../src/games/pai-gow/procedure/phases';
import { audit } from '../../src/games/pai-gow/rules/audit';
import { WAYS } from '../../src/games/pai-gow/rules/built-in-house-ways';
import { DECK, formatCard, JOKER } from '../../src/games/pai-gow/rules/cards';
import { setHand } from '../../src/games/pai-gow/rules/house-way';
import { MAX_RULES, rankIs, ruleOf, type Condition, type RuleList } from '../../src/games/pai-gow/rules/way-rules';
import { grouped, rates, report, timed, trialOf } from './measure';

const { wheel } = DEFAULT_HOUSE;

/** As many rules and conditions as a way may have, in the commonest shape. Each rule fails only at its last condition. */
function longestWay(): RuleList {
  const strip = WAYS['las-vegas-strip'];
  const when: Condition[] = [
    rankIs('pair', 2, 14),
    rankIs('second-single', 2, 14),
    { type: 'low', of: 'top-singles', reaches: true, cards: '32' },
    { type: 'low', of: 'next-singles', reaches: true, cards: '32' },
    { type: 'compare', of: 'pair', beats: true, other: 'top-singles' },
    { type: 'compare', of: 'top-singles', beats: true, other: 'next-singles' },
    { type: 'holds', what: 'seven-straight', held: false },
    rankIs('top-single', 2),
  ];
  const idle = Array.from({ length: MAX_RULES - strip.rules.length }, () => ruleOf('pair', 'top-singles', ...when));
  return { ...strip, rules: [...idle, ...strip.rules] };
}

const TIMED_WAYS = { ...WAYS, 'the longest way allowed': longestWay() };

function hands(batch: string, deck = DECK) {
  const random = stream('bench', deck.length, batch);
  return Array.from({ length: 1000 }, () => shuffled(random, deck).slice(0, 7));
}

function houseWay() {
  const setting = Object.values(TIMED_WAYS).map((way) =>
    trialOf(
      200,
      (batch) => hands(batch),
      (cards) => setHand(cards, way, wheel).low[0]!,
    ),
  );
  const solving = trialOf(
    5,
    (batch) => hands(batch).map((cards) => cards.map((card) => (card === JOKER ? 'Or' : formatCard(card)))),
    (cards) => pokersolver.PaiGowPokerHelper.solve(cards).loHand.rank,
  );
  // The evaluator knows no joker, and only ranks: it is the ceiling.
  const ranking = trialOf(
    200,
    (batch) => hands(batch, DECK.slice(0, JOKER)).map((cards) => cards.map((card) => getCardCode(formatCard(card)))),
    evaluate,
  );
  const [solver = 0, ceiling = 0, ...each] = rates(solving, ranking, ...setting);
  const [ours = 0] = each;
  console.log(
    `Hands a second: ours ${grouped(ours)}, pokersolver ${grouped(solver)}, @pokertools/evaluator ${grouped(ceiling)}`,
  );
  report('House way against pokersolver', `${grouped(ours / solver)} times`, '300 times', ours >= 300 * solver);
  Object.keys(TIMED_WAYS).forEach((name, index) => {
    const ratio = each[index]! / ceiling;
    report(`Against the evaluator, ${name}`, ratio.toFixed(2), '0.7', ratio >= 0.7);
  });
}

function perfectRound(seed: string) {
  const scenario = { shuffle: 'hand', extent: 'full', events: 'usual' } as const;
  return {
    seed,
    house: DEFAULT_HOUSE,
    scenario,
    actions: playPerfectly(paiGow, paiGow.start(DEFAULT_HOUSE, scenario, seed)).actions,
  };
}

function replaying() {
  const scoring = trialOf(
    1,
    (batch) => Array.from({ length: 1000 }, (_, i) => perfectRound(`${batch}/${i}`)),
    (round) => score(replay(paiGow, round).marks),
  );
  const [rounds = 0] = rates(scoring);
  report('Replaying and scoring', `${grouped(rounds)} rounds a second`, '2,000', rounds >= 2000);

  // The worst case for growth is a round in which every action earns a mark.
  const needless: PaiGowMove = { type: 'call', call: 'no-dice' };
  const msFor = (length: number) => {
    const round = { ...perfectRound('long'), actions: Array.from({ length }, (_, at) => ({ ...needless, at })) };
    return Math.min(...Array.from({ length: 9 }, () => timed(() => replay(paiGow, round))));
  };
  const growth = msFor(40_000) / msFor(4000);
  report('Ten times the actions', `${growth.toFixed(1)} times the time`, 'under 15', growth < 15);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
// The slowest goes first, from cold. Each gets a copy, so that no way comes to the next benchmark with its table filled.
for (const [name, way] of Object.entries(TIMED_WAYS).toReversed()) {
  const auditMs = timed(() => audit({ ...way }, wheel));
  report(`Audit of every hand, ${name}`, `${grouped(auditMs)} ms`, 'under 1,000 ms', auditMs < 1000);
}
houseWay();
replaying();
