import { stackValue } from '../../../../engine/chips';
import type { Advice } from '../../../../engine/game';
import { problem, toldByCoach, type Problem } from '../../../../engine/hint';
import type { Facts } from '../../../../engine/phrase';
import { workingOf } from '../../../../engine/stack-reading';
import { shiftGame } from '../procedure';
import { LEGAL_AGE } from '../procedure/players';
import type { ShiftDutyId } from '../procedure/judge';
import type { ShiftState } from '../procedure/state';

/** The name of a problem's words under `paiGow.shiftHint`, their facts, and the cases of its rule and its answer. */
interface Thought {
  readonly name: string;
  readonly facts?: Facts;
  readonly rule?: Facts[string] | undefined;
  readonly answer?: Facts[string] | undefined;
  /** The coach's own line says what to do. */
  readonly told?: true;
}

type Think = (facts: Facts, state: ShiftState) => Thought | null;

const tip: Think = () => ({ name: 'tip', told: true });
const refuse: Think = ({ episode }) => ({ name: 'refuse', answer: episode, told: true });

const THOUGHTS: Readonly<Partial<Record<string, Think>>> = {
  'call-change': (_, { shift }) => ({ name: 'cash', facts: { working: workingOf(shift.job?.cash?.notes ?? []) } }),
  'bring-out': (facts) => ({ name: 'chips', rule: facts.case }),
  'put-back': ({ episode }, { shift: { job } }) => ({
    name: 'chips',
    rule: episode,
    answer: 'back',
    facts: { sum: job?.due ?? 0, out: stackValue(job?.outgoing?.chips ?? []) },
  }),
  'check-paper': ({ error }) => ({ name: 'paper', answer: error }),
  'check-deck': (facts) => ({ name: 'deck', rule: facts.case, answer: facts.flaw }),
  'file-paper': ({ episode }) => ({ name: 'file', rule: episode, told: true }),
  'report-player': (facts) => ({ name: 'player', answer: facts.case, facts: { age: LEGAL_AGE } }),
  'dealer-bet': (facts, { shift }) => ({
    name: 'dealerBet',
    answer: facts.case,
    facts: { sum: stackValue(shift.dealerBet?.chips ?? []) },
  }),
  'ask-push': () => ({ name: 'dealerBet', answer: 'push', told: true }),
  'on-the-felt': () => ({ name: 'hand', told: true }),
  announce: (facts, state) => {
    if (facts.case === 'introduce') return null;
    return facts.case === 'toke' ? tip(facts, state) : { name: 'call', answer: facts.case, told: true };
  },
  thank: tip,
  'tap-tip': tip,
  'give-back': refuse,
  'send-to-cage': refuse,
} satisfies Partial<Record<ShiftDutyId, Think>>;

function problemAt(state: ShiftState, { id, facts: known = {} }: Advice): Problem | null {
  const thought = THOUGHTS[id]?.(known, state);
  if (!thought) return null;
  const { part, job } = state.shift;
  const sentence = (kind: string, variant: Thought['rule'] = ''): { key: string; facts: Facts } => ({
    key: `paiGow.shiftHint.${thought.name}.${kind}`,
    facts: { ...known, ...thought.facts, case: variant },
  });
  // A corrected slip, a new deck and each colour of chips are problems of their own.
  const moment = [
    part,
    job?.done.length,
    job?.papers.length,
    job?.outgoing?.chips.length,
    job?.deck?.badBack,
    known.flaw,
  ];
  const made = problem(
    [id, ...moment].join('/'),
    [sentence('ask')],
    [sentence('rule', thought.rule)],
    [sentence('answer', thought.answer)],
  );
  return thought.told ? toldByCoach(made) : made;
}

/** What the dealer has to work out for the shift's own duty. It is empty for a round's duty, which has its own hints. */
export function shiftProblems(state: ShiftState): Problem[] {
  const found = problemAt(state, shiftGame.advise(state));
  return found ? [found] : [];
}
