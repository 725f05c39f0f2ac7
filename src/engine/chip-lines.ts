import type { ChipHouse } from './chip-house';
import { chipSetOf } from './chips';
import type { Advice } from './game';
import { problem, type Problem } from './hint';
import type { Facts, Phrase } from './phrase';

// What the rule book and the hints of every game say about real chips. The words are under `chipRules`.

export function chipLine(step: string, id: string, facts: Facts = {}): Advice {
  return { id, step, key: `chipRules.line.${id}`, facts };
}

/** A house's rules for real chips. `steps` are the game's own, at which bets are checked and paid. */
export function chipLines(house: ChipHouse, steps: { readonly bets: string; readonly pay: string }): Advice[] {
  const set = chipSetOf(house);
  const values = Object.fromEntries(set.map(({ colour, value }) => [colour, value]));
  return [
    chipLine(steps.bets, 'chips', { colours: set.map(({ colour }) => colour), ...values }),
    chipLine(steps.bets, 'restack'),
    chipLine(steps.bets, 'inAction', house.callHighChips ? {} : { case: 'off' }),
    chipLine(steps.pay, 'sizeIn'),
    chipLine(steps.pay, 'convert'),
  ];
}

/** The hints for restacking a bet or calling its high chip. The coach's own line gives the answer. */
export function handlingProblem(id: string, name: 'restack' | 'inAction', answer: Phrase): Problem {
  const rule = { key: `chipRules.line.${name}` };
  return { ...problem(id, [{ key: `chipRules.${name}.ask` }], [rule], [answer]), toldByCoach: true };
}

/**
 * The same hints for a bet that the trainee has to read. Each sentence in `naming` gives its sum, and has a twin that
 * does not, whose key ends in `Unread`. The answer still gives it.
 */
export function withSumUnread(found: Problem, naming: readonly string[]): Problem {
  const names = ({ key, facts }: Phrase): boolean => naming.includes(key) && facts?.case === undefined;
  if (!found.hints.some(({ sentences }) => sentences.some(names))) return found;
  const hints = found.hints.map(({ kind, sentences }) => {
    const unread = sentences.map((each) => (names(each) ? { ...each, key: `${each.key}Unread` } : each));
    return { kind, sentences: kind === 'rule' ? [{ key: 'chipRules.read' }, ...unread] : unread };
  });
  return { ...found, hints };
}
