import { ideaOf, type Ideas, type TeachingPoint } from '../../../engine/course';
import { total } from '../../../engine/dice';
import { addDice, diceFigure, optionsOf, question, type Idea, type MakeTask } from '../../../engine/idea';
import { pick } from '../../../engine/random';
import type { House } from '../procedure/house';
import { oddsFacts } from '../procedure/spot-facts';
import { hasBet, losersToTriple, MACAU_BETS, PARITY_BETS, spotsOf, type BetKind } from '../rules/bets';
import { isFraction, winningsAt, type Ratio } from '../rules/odds';
import { printedOdds } from '../rules/pay-table';
import { oddDiceIn, PARITY_KINDS, sizeOf, SIZES, THROWS, type Size } from '../rules/spots';
import { describeProcedure, type LineId } from './describe';

function announce(...sizes: Size[]): MakeTask {
  const throws = THROWS.filter((faces) => sizes.includes(sizeOf(faces)));
  return (random) => {
    const faces = pick(random, throws);
    return {
      ask: { key: 'sicBo.question.size.ask' },
      figure: diceFigure(faces),
      options: optionsOf('sicBo.size', SIZES, sizeOf(faces)),
      why: [{ key: 'sicBo.question.size.why', facts: { case: sizeOf(faces), total: total(faces) } }],
      varies: true,
    };
  };
}

/** Which of the house's bets on odd and even dice wins. */
function tapParity(house: House): MakeTask {
  const kinds = PARITY_KINDS.filter((kind) => spotsOf(house).some((spot) => spot.kind === kind));
  const throws = kinds.map((kind) => ({
    kind,
    all: THROWS.filter((faces) => PARITY_KINDS[oddDiceIn(faces)] === kind),
  }));
  return (random) => {
    const { kind, all } = pick(random, throws);
    const faces = pick(random, all);
    return {
      ask: { key: 'sicBo.question.parity.ask' },
      figure: diceFigure(faces),
      options: optionsOf('sicBo.spot', kinds, kind),
      why: [{ key: 'sicBo.question.parity.why', facts: { odd: oddDiceIn(faces), even: 3 - oddDiceIn(faces) } }],
      varies: true,
    };
  };
}

/** The wrong answers add the bet to the pay, and leave out the division. */
function payFraction(odds: Ratio): MakeTask {
  const bet = odds.to * 500;
  const win = winningsAt(odds, bet);
  const [withBet, undivided] = [win + bet, win * odds.to];
  const facts = { ...oddsFacts([odds]), bet, win, withBet, undivided };
  return question('sicBo.question.fraction', withBet === undivided ? 1 : 2, facts);
}

function fractionsOf(house: House): Ratio[] {
  return spotsOf(house).flatMap((spot) => printedOdds(house.pays, spot).filter(isFraction));
}

/** A sentence for each of these kinds of bet that the house has. */
function eachBet(house: House, kinds: readonly BetKind[]): TeachingPoint[] {
  return kinds.filter((bet) => hasBet(house, bet)).map((bet) => ({ key: 'sicBo.teach.bet', facts: { bet } }));
}

/** The note that teaches these kinds of bet together, if the house has them all. */
function betsNote(house: House, name: string, kinds: readonly BetKind[]): TeachingPoint[] {
  return kinds.every((kind) => hasBet(house, kind)) ? [{ key: `sicBo.teach.${name}` }] : eachBet(house, kinds);
}

const asks = (name: string, wrong: 1 | 2): Partial<Idea> => ({ tasks: [question(`sicBo.question.${name}`, wrong)] });

export function note(name: string): Ideas<House> {
  return ideaOf(() => [{ key: `sicBo.teach.${name}` }]);
}

function linesWith(ids: readonly LineId[], more: Partial<Idea>): Ideas<House> {
  const points = (house: House): TeachingPoint[] =>
    describeProcedure(house).flatMap((line) =>
      ids.includes(line.id) ? { ...line, title: `sicBo.step.${line.step}` } : [],
    );
  return ideaOf(points, () => more);
}

/** These sentences of the house's procedure, on one screen. */
export const lines = (...ids: LineId[]): Ideas<House> => linesWith(ids, {});

export const game = ideaOf<House>(
  () => [{ key: 'sicBo.idea.game' }],
  () => ({ tasks: [addDice], defines: ['spot'] }),
);
export const sizes = ideaOf<House>(
  (house) => [
    ...(hasBet(house, 'small-big') ? [] : [{ key: 'sicBo.teach.announce' }]),
    ...betsNote(house, 'sizes', ['small-big', 'totals']),
  ],
  () => ({ tasks: [announce('small', 'big'), announce('triple')] }),
);
export const numbers = ideaOf<House>(
  (house) => betsNote(house, 'numbers', ['single', 'two', 'double', 'triple', 'any-triple']),
  () => ({ figure: { kind: 'checker' } }),
);
export const parity = ideaOf<House>(
  (house) => eachBet(house, PARITY_BETS),
  (house) => ({ tasks: [tapParity(house)] }),
);
export const macau = ideaOf<House>((house) => betsNote(house, 'macau', MACAU_BETS));
export const cover = linesWith(['cover'], asks('lid', 1));
export const bell = linesWith(['bell'], asks('late', 1));
export const triple = ideaOf<House>((house) => {
  const beaten = losersToTriple(house);
  return [
    ...(beaten.length > 0 ? [{ key: 'sicBo.teach.triple', facts: { beaten } }] : []),
    ...(hasBet(house, 'all-odd-even') ? [{ key: 'sicBo.teach.tripleParity' }] : []),
  ];
});
export const odds = ideaOf<House>(
  (house) => [{ key: 'sicBo.teach.odds', facts: { case: hasBet(house, 'single') ? 'single' : '' } }],
  () => ({ ...asks('odds', 2), defines: ['odds'] }),
);
export const fraction: Ideas<House> = {
  ideas: (house) =>
    fractionsOf(house)
      .slice(0, 1)
      .map((ratio) => ({
        says: [{ key: 'sicBo.teach.fraction', facts: oddsFacts([ratio]) }],
        tasks: [payFraction(ratio)],
      })),
};
export const pay = linesWith(['pay'], { figure: { kind: 'pay-table' } });
