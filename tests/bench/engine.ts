import { evaluate, getCardCode } from '@pokertools/evaluator';
import { cpus } from 'node:os';
import pokersolver from 'pokersolver';
import { score } from '../../src/engine/mark';
import { shuffled, stream } from '../../src/engine/random';
import { playPerfectly, replay } from '../../src/engine/round';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { paiGow, type PaiGowMove } from '../../src/games/pai-gow/procedure/phases';
import { audit } from '../../src/games/pai-gow/rules/audit';
import { DECK, formatCard, JOKER } from '../../src/games/pai-gow/rules/cards';
import { setHand } from '../../src/games/pai-gow/rules/house-way';
import { grouped, rates, report, timed, trialOf } from './measure';

const { way, wheel } = DEFAULT_HOUSE;

function hands(batch: string, deck = DECK) {
  const random = stream('bench', deck.length, batch);
  return Array.from({ length: 1000 }, () => shuffled(random, deck).slice(0, 7));
}

function houseWay() {
  const setting = trialOf(
    200,
    (batch) => hands(batch),
    (cards) => setHand(cards, way, wheel).low[0]!,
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
  const [ours = 0, solver = 0, ceiling = 0] = rates(setting, solving, ranking);
  console.log(
    `Hands a second: ours ${grouped(ours)}, pokersolver ${grouped(solver)}, @pokertools/evaluator ${grouped(ceiling)}`,
  );
  report('House way against pokersolver', `${grouped(ours / solver)} times`, '300 times', ours >= 300 * solver);
  report('House way against the evaluator', (ours / ceiling).toFixed(2), 'a third', ours >= ceiling / 3);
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
const auditMs = timed(() => audit(way, wheel));
report('Audit of every hand, from cold', `${grouped(auditMs)} ms`, 'under 1,000 ms', auditMs < 1000);
houseWay();
replaying();
