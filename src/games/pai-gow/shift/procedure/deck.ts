import type { Facts } from '../../../../engine/phrase';
import { DECK, formatCard } from '../../rules/cards';
import { changeJob, markDone, type JobHandlers } from './job';
import { duty, say, slip, type Duty } from './judge';
import type { Job, OpenDeck, Paper, ShiftState } from './state';
import { NEW_DECK } from './new-deck';

// The new deck is checked at opening, and the used one is sealed at closing.

/** In order: the faces, the backs, the faces again for the first player, the wash, and squaring up. */
const STAGES = ['faces', 'backs', 'show', 'wash', 'stack'] as const;
type Stage = (typeof STAGES)[number];

function stageDue({ done }: Job): Stage | undefined {
  return STAGES.find((stage) => !done.includes(stage));
}

/** What is wrong with the side that has been looked at, as a mark's facts. */
function flawSeen({ deck, done }: Job): Facts | null {
  if (!deck || !done.includes('faces')) return null;
  const missing = DECK.find((card) => !deck.cards.includes(card));
  if (missing !== undefined)
    return { flaw: deck.cards.length < DECK.length ? 'missing' : 'twice', card: [formatCard(missing)] };
  return deck.badBack !== null && done.includes('backs') ? { flaw: 'back' } : null;
}

const MOVE_FOR = {
  faces: { type: 'spread-deck', side: 'faces' },
  backs: { type: 'spread-deck', side: 'backs' },
  show: { type: 'spread-deck', side: 'faces' },
  wash: { type: 'wash-deck' },
  stack: { type: 'stack-deck' },
} as const;

export function deckDuty(state: ShiftState, job: Job): Duty | null {
  const stage = stageDue(job);
  if (!stage) return null;
  if (stage === 'faces') return duty(state, 'spread-deck', [MOVE_FOR.faces]);
  if (stage === 'wash' || stage === 'stack') return duty(state, 'stack-deck', [MOVE_FOR[stage]], { case: stage });
  // The coach's line is the same for a good deck and a bad one.
  const flaw = flawSeen(job);
  const facts = { case: stage === 'backs' ? 'faces' : 'backs', flaw: 'none', ...flaw };
  return duty(state, 'check-deck', [flaw ? { type: 'call', call: 'floor' } : MOVE_FOR[stage]], facts);
}

/** True if the deck was seen to be bad. The floor brings another. */
export function replaceDeck(state: ShiftState, job: Job): boolean {
  if (job.kind !== 'deck' || !flawSeen(job)) return false;
  say(state, 'floor', 'newDeck');
  changeJob(state, { deck: NEW_DECK, done: [] });
  return true;
}

function lay(state: ShiftState, job: Job, stage: Stage, lying: OpenDeck['lying']): void {
  const due = stageDue(job);
  if (job.kind !== 'deck' || !job.deck || !due) return;
  // A step that is done may be done again, for a second look.
  if (!job.done.includes(stage)) {
    const flaw = flawSeen(job);
    if (flaw) return void slip(state, 'bad-card-missed', { ...flaw, case: flaw.flaw ?? '' });
    if (stage !== due) return void slip(state, 'deck-unchecked', { case: due }, { of: due });
    markDone(state, stage);
    if (stage === 'show') say(state, 'floor', 'deckIsGood');
  }
  changeJob(state, { deck: { ...job.deck, lying } });
}

export function sealDuty(state: ShiftState, { deck, papers }: Job): Duty | null {
  if (deck && deck.lying !== 'bagged') return duty(state, 'bag-deck', [{ type: 'bag-deck' }]);
  const unsigned = papers.some(({ id, signed }) => id === 'label' && !signed.includes('dealer'));
  return unsigned ? duty(state, 'sign-label', [{ type: 'sign', paper: 'label' }]) : null;
}

export const deckHandlers = {
  'spread-deck'(state, job, { side }) {
    // With a bad back on show, turning the deck over again goes on from it.
    lay(state, job, side === 'faces' && job.done.includes('backs') ? 'show' : side, side);
  },
  'wash-deck': (state, job) => lay(state, job, 'wash', 'washed'),
  'stack-deck'(state, job) {
    if (job.deck?.lying !== 'stacked') lay(state, job, 'stack', 'stacked');
  },
  'bag-deck'(state, { kind, deck, papers }) {
    if (kind !== 'closing' || !deck || deck.lying === 'bagged') return;
    const label: Paper = { id: 'label', kind: 'label', table: state.shift.table, lines: [], total: 0, signed: [] };
    changeJob(state, { deck: { ...deck, lying: 'bagged' }, papers: [...papers, label] });
  },
} satisfies JobHandlers;
