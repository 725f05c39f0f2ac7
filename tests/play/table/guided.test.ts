import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../src/app/games';
import { pointInFrame, shift } from '../../../src/felt/geometry';
import type { RoundUi } from '../../../src/game-api/round-ui';
import { MARKS as BO_BING_MARKS } from '../../../src/games/bo-bing/procedure/phases';
import { boBingTable } from '../../../src/games/bo-bing/table/scene/definition';
import { boBingRoundUi } from '../../../src/games/bo-bing/ui/round';
import { MARKS } from '../../../src/games/pai-gow/procedure/phases';
import { SEAT, seatOf, slotAt } from '../../../src/games/pai-gow/table/layout/positions';
import { paiGowRoundUi } from '../../../src/games/pai-gow/ui/round';
import { MARKS as SIC_BO_MARKS } from '../../../src/games/sic-bo/procedure/phases';
import { sicBoRoundUi } from '../../../src/games/sic-bo/ui/round';
import { hasWords } from '../../../src/i18n';
import { parseLink } from '../../../src/play/round-link';
import { coachLine } from '../../../src/play/table/coach-line';
import { explainDrag } from '../../../src/play/table/drag-note';
import { nextStepAfterSlip } from '../../../src/play/table/slips';
import { TableHarness } from '../../felt/table-harness';
import { Trainee } from '../../games/pai-gow/procedure/trainee';
import { before, PaiGowHarness, SIZES, started } from '../../games/pai-gow/table/harness';
import { SicBoHarness } from '../../games/sic-bo/table/harness';

function opened(roundUi: RoundUi, link: string) {
  const { seed, settings } = parseLink(
    new URLSearchParams(`${link}&game=${roundUi.procedure.game.id}&events=quiet`),
    GAMES,
  );
  const { house, scenario } = roundUi.setUp(settings);
  return roundUi.procedure.game.start(house, scenario, seed) as never;
}

const line = (harness: PaiGowHarness) => coachLine(paiGowRoundUi, harness.view).line;
const lit = ({ layer }: PaiGowHarness) => layer.sprites.map(({ id }) => id).filter((id) => /^(lit|showing)-/.test(id));

/** A link's round, dealt perfectly until the coach says something. */
function until(link: string, words: RegExp) {
  const harness = new PaiGowHarness(opened(paiGowRoundUi, link)).coached();
  while (!words.test(line(harness) ?? '')) harness.send(harness.due!);
  return harness;
}

describe('a folded hand', () => {
  test.each(['f1', 'f14'])('loses its Fortune bet unopened, with no other cards on show (%s)', (seed) => {
    const harness = until(`seed=${seed}&players=4&incidents=fold&side=fortune`, /folded.*Fortune/);
    const place = harness.view.state.plan.folds;
    expect(harness.due).toEqual({ type: 'take', place, bet: 'fortune' });
    expect(lit(harness)).toEqual([`lit-seat-${place}`, `lit-fortune-${place}`, 'lit-rack']);
    expect(harness.layer.things.map(({ id }) => id)).not.toContain('push');
  });

  test('is the only seat lit while a winner waits, and its bet goes to the pool', () => {
    const harness = until('seed=f12&players=4&incidents=fold&bank=player&side=fortune', /folded/);
    const place = harness.view.state.plan.folds;
    expect(line(harness)).toMatch(/winners are paid last.*Drag their main bet to the pool/);
    expect(lit(harness)).toEqual([`lit-seat-${place}`, `lit-bet-${place}`, 'lit-pool']);
  });

  test.each(SIZES)('is counted by a drag along its seat’s line, or across the screen, at %i by %i', (...size) => {
    const states = Array.from({ length: 40 }, (_, i) => before('count', { players: 6, incidents: ['fold'] }, `f${i}`));
    for (const place of [1, 2, 3, 4, 5, 6]) {
      const state = states.find(({ plan }) => plan.folds === place)!;
      const seat = seatOf(new PaiGowHarness(state, size).view.layout, place);
      const middle = pointInFrame(seat, 0, SEAT.hands);
      const ends = [
        pointInFrame(seat, 70, SEAT.hands),
        pointInFrame(seat, -70, SEAT.hands),
        shift(middle, 60, 0),
        shift(middle, -60, 0),
      ];
      for (const end of ends) {
        const harness = new PaiGowHarness(state, size);
        harness.stroke([middle, end]);
        expect(harness.moves).toEqual([{ type: 'count', place }]);
      }
    }
  });
});

test('a foul in Face Up is named as one that loses', () => {
  const harness = until('seed=q2&players=1&incidents=foul&variant=face-up', /foul/);
  expect([harness.due?.type, line(harness)]).toEqual([
    'take',
    expect.stringContaining('or have a foul, drag their bet to the rack'),
  ]);
});

test.each([
  [5, /the rightmost box still needs a card\. Tap that box/, [6]],
  [3, /the third box from the right, and slide it/, [4, 6]],
])('a sweep that stops at box %i is finished as the coach says, with no mark', (last, words, path) => {
  const harness = new PaiGowHarness(opened(paiGowRoundUi, 'seed=g1&players=3')).coached().until('deal');
  const at = (slot: number) => slotAt(harness.view.layout, slot);
  harness.stroke([at(0), at(last)]);
  expect(coachLine(paiGowRoundUi, harness.view)).toEqual({ line: expect.stringMatching(words), afterPause: true });
  harness.stroke(path.map(at));
  expect(line(harness)).toMatch(/^Deal pass 2 of 7.*from right to left/);
  expect(harness.until('wait').view.state.marks).toEqual([]);
});

describe('after a slip that stands', () => {
  test('a wrong Head is the one to deliver from, and doing so earns no second mark', () => {
    const trainee = new Trainee()
      .until('push')
      .do({ type: 'push', slot: 0 }, { type: 'turn', slot: 6 }, { type: 'shake' });
    expect(nextStepAfterSlip('paiGow', trainee.state.slips[0]!)).toContain(
      'Deliver the leftmost stack first, and the others from left to right.',
    );
    const harness = new PaiGowHarness(trainee.until('deliver').state).coached();
    expect(line(harness)).toMatch(/^The Head that you marked stands\..*the leftmost stack/);
    expect(lit(harness)).toContain('lit-stack-0');
    expect(trainee.finish()).toEqual(['head-tail']);
  });

  test.each([
    // These two are stopped in most of their forms, and stand in one.
    ['paiGow', MARKS, ['dead-hand', 'fold']],
    ['sicBo', SIC_BO_MARKS, []],
    ['boBing', BO_BING_MARKS, []],
  ])('%s has words for what follows from each', (words, marks, others) => {
    const standing = Object.entries(marks).flatMap(([id, { then }]) => (then === 'stands' ? [id] : []));
    expect([...standing, ...others].filter((id) => !hasWords(`${words}.advice.follows.${id}`))).toEqual([]);
  });
});

test('the rack and the seven boxes are labelled when the coach points to them, and nothing is lit without a coach', () => {
  const ids = (harness: PaiGowHarness) => harness.layer.sprites.map(({ id }) => id);
  expect(ids(new PaiGowHarness(before('deal')).coached())).toContain('name-boxes');
  expect(ids(new PaiGowHarness(before('take')).coached())).toContain('name-rack');
  expect(ids(new PaiGowHarness(before('take'))).filter((id) => /^(lit|name)-/.test(id))).toEqual([]);
});

test('the light does not give away a result that the words leave to the trainee', () => {
  const kinds = (type: 'take' | 'tie' | 'pay') => {
    const plain = Array.from({ length: 30 }, (_, i) => new PaiGowHarness(before(type, {}, `light-${i}`)).coached());
    return lit(plain.find((harness) => line(harness)?.startsWith('Compare'))!).map((id) => id.replace(/-\d/, ''));
  };
  for (const type of ['take', 'tie', 'pay'] as const)
    expect(kinds(type)).toEqual(['lit-seat', 'lit-bet', 'lit-push', 'lit-rack']);
});

describe('a drag that does nothing says why', () => {
  function note(harness: PaiGowHarness, id: string | null, x: number, y: number) {
    const from = id === null ? shift(harness.view.layout.row, 0, -130) : harness.at(id);
    harness.stroke([from, shift(from, x, y)]);
    return (
      harness.idle && explainDrag('paiGow', paiGowRoundUi.procedure.game.advise(harness.view.state).step, harness.idle)
    );
  }

  test.each([
    ['shuffle', 'deck', 0, -15, /too short or too long/],
    ['deal', 'stack-3', 0, 60, /No card was dealt/],
    ['discard', 'deck', 0, -120, /right into the discard holder/],
    ['push', 'stack-6', 14, 0, /short drag away from you/],
    ['deliver', 'stack-6', -200, -90, /before reaching a seat/],
    ['cover', 'lid', -20, -60, /right over the cup/],
    ['gather', 'hand-0', 0, -200, /The cards went back/],
    ['shuffle', 'sign', -150, 100, /cannot be dragged/],
    ['shuffle', null, 90, 0, /nothing to drag there/],
  ] as const)('when %s is due, on %s', (due, id, x, y, words) => {
    expect(note(new PaiGowHarness(before(due)), id, x, y)).toMatch(words);
  });

  test('also when it makes a move that changes nothing', () => {
    const harness = new PaiGowHarness(before('take'));
    expect(note(harness, `hand-${harness.view.state.showing}`, 0, -60)).toMatch(/already open/);
  });

  test('but not when it makes a move, right or wrong, or changes the chips counted out', () => {
    expect(note(new PaiGowHarness(before('shuffle')), 'deck', 90, 0)).toBeUndefined();
    expect(note(new PaiGowHarness(started()), 'deck', 0, 70)).toBeUndefined();
    expect(note(new PaiGowHarness(before('pay')), 'chip-500', 0, -120)).toBeUndefined();
  });

  test('at every table, each object that can be dragged has a reason of its own', () => {
    const sicBo = new SicBoHarness(opened(sicBoRoundUi, 'seed=a')).until('pay');
    sicBo.activate('chip-500');
    const boBing = new TableHarness(
      boBingRoundUi.procedure.game,
      boBingTable,
      opened(boBingRoundUi, 'seed=a'),
      SIZES[0],
    );
    const banked = new PaiGowHarness(before('pay', { bank: 'player', sideBets: true, players: 5 }));
    banked.activate('chip-500');
    const tables = { sicBo: [sicBo], boBing: [boBing], paiGow: [banked, new PaiGowHarness(before('deliver'))] };
    for (const [words, benches] of Object.entries(tables)) {
      const kinds = benches.flatMap(({ layer }) =>
        layer.things.filter(({ drag }) => drag).map(({ id }) => id.split('-')[0]),
      );
      const explained = (kind = '') => ['missed', 'unchanged'].some((why) => hasWords(`${words}.table.${why}.${kind}`));
      // A flick at a player goes any way, so the general words about a short drag are enough.
      expect(kinds.filter((kind) => kind !== 'player' && !explained(kind))).toEqual([]);
      expect(kinds.length).toBeGreaterThan(3);
    }
  });
});
