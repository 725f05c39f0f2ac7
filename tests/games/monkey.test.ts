import * as v from 'valibot';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/app/games';
import type { Mark } from '../../src/engine/mark';
import { between, pick, stream, type Random } from '../../src/engine/random';
import { playPerfectly } from '../../src/engine/round';
import { shift, type Point } from '../../src/felt/geometry';
import { boBingTable as boBing } from '../../src/games/bo-bing/table/scene/definition';
import { paiGowTable as paiGow } from '../../src/games/pai-gow/table/scene/definition';
import { sicBoTable as sicBo } from '../../src/games/sic-bo/table/scene/definition';
import { say } from '../../src/i18n';
import { parseLink } from '../../src/play/round-link';
import { UNFILLED } from '../engine/any-game';
import { TableHarness } from '../felt/table-harness';

const GESTURES = 10_000;
const BOUT = 50;
/** A fresh round now and then keeps the monkey from spending all its time at one step. */
const MOST_IN_A_ROUND = 1000;
const SIZES = [
  [1180, 670],
  [820, 980],
] as const;

const TABLES = {
  'pai-gow': {
    definition: paiGow,
    links: ['players=2', 'players=2&shuffle=machine', 'bank=player&side=both&shuffle=machine'],
  },
  'sic-bo': { definition: sicBo, links: ['house=macau', 'house=online'] },
  'bo-bing': { definition: boBing, links: ['extent=short', 'extent=short&house=tournament'] },
};

/** One tap, drag, call or line of a menu, at random. Most touches go between things on the table. */
function meddle(harness, roundUi, random: Random): void {
  const somewhere = (): Point => {
    const { things } = harness.layer;
    const {
      x = 0,
      y = 0,
      width,
      height,
    } = random() < 0.85 && things.length > 0 ? pick(random, things).box : harness.view.layout;
    return { x: x + random() * width, y: y + random() * height };
  };
  if (harness.menu.length > 0) {
    const item = pick(random, harness.menu);
    harness.choose(item.id);
    if (!('items' in item)) harness.menu = [];
  } else if (random() < 0.04) {
    const keypad = roundUi.table.keypad(harness.view.state);
    harness.send(
      keypad && random() < 0.3
        ? keypad.move(pick(random, keypad.keys))
        : pick(random, roundUi.table.calls(harness.view.state)).move,
    );
  } else {
    const path = [somewhere()];
    for (let legs = random() < 0.4 ? 0 : Math.ceil(random() ** 2 * 4); legs > 0; legs--)
      path.push(
        random() < 0.5 ? somewhere() : shift(path.at(-1)!, between(random, -100, 100), between(random, -100, 100)),
      );
    const end = harness.hold(path, Infinity);
    harness.finger.applyDrag(harness.layer.sprites);
    if (random() < 0.03) harness.finger.cancel();
    else harness.lift(end, random() * 1000);
  }
}

test.each(GAMES)(
  `a monkey makes ${GESTURES} gestures at $id with no error, and every round can be finished`,
  async (gameUi) => {
    const [roundUi, { actionSchema }] = await Promise.all([gameUi.loadRound(), gameUi.loadDefinition()]);
    const { definition, links } = TABLES[gameUi.id];
    const random = stream('monkey');
    const marks: Mark[] = [];
    let moved = 0;

    for (let made = 0, round = 0; made < GESTURES; round++) {
      const query = `game=${gameUi.id}&seed=monkey${round}&events=busy&${links[round % links.length]}`;
      const { seed, settings } = parseLink(new URLSearchParams(query), GAMES);
      const { house, scenario } = roundUi.setUp(settings);
      const harness = new TableHarness(
        roundUi.procedure.game,
        definition,
        roundUi.procedure.game.start(house, scenario, seed),
        pick(random, SIZES),
      );
      for (const end = Math.min(GESTURES, made + MOST_IN_A_ROUND); made < end && !harness.view.state.complete; made++) {
        const { state } = harness.view;
        meddle(harness, roundUi, random);
        if (harness.view.state !== state) definition.cue(harness.view, state);
        moved += harness.view.state.actions - state.actions;
        // Left alone, it would seldom get as far as the money.
        if (made % BOUT === 0)
          for (let help = between(random, 0, 12); help > 0 && harness.due; help--) harness.send(harness.due);
      }
      expect(
        harness.moves.filter((move) => !v.is(actionSchema, { ...move, at: 0 })),
        query,
      ).toEqual([]);
      expect(playPerfectly(roundUi.procedure.game, harness.view.state).state.complete, query).toBe(true);
      marks.push(...harness.view.state.marks);
    }

    expect(moved).toBeGreaterThan(GESTURES / 20);
    const lines = marks.flatMap(({ id, facts }) =>
      ['title', 'did', 'due', 'why'].map((part) =>
        say({ key: `${roundUi.procedure.words}.mark.${id}.${part}`, facts }),
      ),
    );
    expect(lines.filter((line) => UNFILLED.test(line))).toEqual([]);
  },
);
