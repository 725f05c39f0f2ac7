import { addChips, chipSetOf, type ChipCounts, type ChipStack } from '../../../../engine/chips';
import type { Cents } from '../../../../engine/money';
import type { Facts } from '../../../../engine/phrase';
import { changeJob, colourFact, markDone, type JobHandlers } from './job';
import { duty, say, slip, type Duty } from './judge';
import type { ShiftMoveOf } from './moves';
import type { Job, JobKind, Paper, PaperId, ShiftState, Signer } from './state';
import { checkHandsCleared } from './relief';

// Slips: counting what they list, checking them, signing them, and where each copy goes.

type Destination = ShiftMoveOf<'file'>['to'];

const COUNTS_RACK: readonly JobKind[] = ['opening', 'box-change', 'closing'];

export function linesFor(counts: ChipCounts): Pick<Paper, 'lines' | 'total'> {
  const lines = Object.entries(counts)
    .map(([chip, count]) => ({ chip: Number(chip), sum: Number(chip) * count }))
    .toSorted((a, b) => b.chip - a.chip);
  return { lines, total: lines.reduce((total, { sum }) => total + sum, 0) };
}

/** The chips that a slip lists. */
export function chipsOn({ lines }: Pick<Paper, 'lines'>): ChipStack {
  return lines.flatMap(({ chip, sum }) => Array<Cents>(sum / chip).fill(chip));
}

/** The slip that the dealer signs in this job. */
export function slipInHand({ papers }: Job): Paper | undefined {
  return papers.find(({ id }) => id === 'corrected') ?? papers.find(({ lines }) => lines.length > 0);
}

export function isSigned({ done }: Job): boolean {
  return done.includes('signed');
}

/** What a slip should say. A credit's own lines say which chips are wanted. */
function truthFor(state: ShiftState, job: Job, paper: Paper): Pick<Paper, 'table' | 'lines' | 'total'> {
  const listed = job.kind === 'fill' ? (job.incoming?.chips ?? []) : chipsOn(paper);
  const counts = COUNTS_RACK.includes(job.kind) ? state.shift.tubes : addChips({}, listed);
  return { table: state.shift.table, ...linesFor(counts) };
}

/** What is wrong with a slip, as a mark's facts, or null if it is right. */
function errorIn(state: ShiftState, job: Job, paper: Paper): Facts | null {
  const truth = truthFor(state, job, paper);
  if (paper.table !== truth.table) return { error: 'table', says: paper.table, is: truth.table };
  const at = paper.lines.findIndex(({ sum }, line) => sum !== truth.lines[line]?.sum);
  const [says, is] = at < 0 ? [paper.total, truth.total] : [paper.lines[at]?.sum ?? 0, truth.lines[at]?.sum ?? 0];
  if (says === is) return null;
  const line = paper.lines[at];
  return { error: line ? 'line' : 'total', says, is, ...(line && colourFact(state, line.chip)) };
}

function errorInHand(state: ShiftState, job: Job): Facts | null {
  const paper = isSigned(job) ? undefined : slipInHand(job);
  return paper ? errorIn(state, job, paper) : null;
}

function uncounted(state: ShiftState, { kind, counted }: Job): Cents[] {
  if (!COUNTS_RACK.includes(kind)) return [];
  const chips = chipSetOf(state.house).map(({ value }) => value);
  return chips.filter((chip) => !counted.includes(chip)).toReversed();
}

export function countDuty(state: ShiftState, job: Job): Duty | null {
  const chips = uncounted(state, job);
  const [chip] = chips;
  if (chip === undefined) return null;
  const moves = chips.map((each) => ({ type: 'count-tube', chip: each }) as const);
  const turn = job.done.includes('corrected') ? { case: 'again' } : job.counted.length > 0 && { case: 'next' };
  const sum = chip * (state.shift.tubes[chip] ?? 0);
  return duty(state, 'count-tube', moves, { ...turn, ...colourFact(state, chip), sum });
}

/** The coach's line is the same for a right slip and a wrong one. */
export function signDuty(state: ShiftState, job: Job): Duty | null {
  const paper = slipInHand(job);
  if (!paper || isSigned(job)) return null;
  const error = errorIn(state, job, paper);
  const move = error ? ({ type: 'call', call: 'floor' } as const) : ({ type: 'sign', paper: paper.id } as const);
  return duty(state, 'check-paper', [move], { case: paper.kind, error: 'none', ...error });
}

/** Where a paper may go now, the usual place first. */
function destinationsOf({ kind, done, papers }: Job, id: PaperId): readonly Destination[] {
  if (kind === 'fill') return (['box', 'security'] as const).filter((to) => !done.includes(to));
  if (kind === 'closing') return id === 'original' ? ['box'] : ['rack'];
  const oldBox = kind === 'box-change' && papers.some((paper) => paper.id === 'original');
  return oldBox && id === 'duplicate' ? [] : ['box'];
}

export function fileDuty(state: ShiftState, job: Job): Duty | null {
  const moves = job.papers
    .filter(({ id }) => id !== 'label')
    .flatMap(({ id }) => destinationsOf(job, id).map((to) => ({ type: 'file', paper: id, to }) as const));
  const [move] = moves;
  if (!move) return null;
  return duty(state, 'file-paper', moves, { case: move.to, paper: move.paper, to: move.to });
}

/** True if a slip was wrong. The floor writes a right one, and the rack is counted again where the two differed. */
export function correctPaper(state: ShiftState, job: Job): boolean {
  const error = errorInHand(state, job);
  const paper = slipInHand(job);
  if (!error || !paper) return false;
  const truth = truthFor(state, job, paper);
  const notice: Paper = { ...paper, id: 'notice', kind: 'notice', lines: [], total: 0, signed: ['floor', 'guard'] };
  const papers: Paper[] =
    job.kind === 'opening'
      ? [paper, { ...paper, ...truth, id: 'corrected', signed: [] }, notice]
      : job.papers.map((each) => ({ ...each, ...truth }));
  say(state, 'floor', job.kind === 'opening' ? 'openerWrong' : 'slipWrong');
  changeJob(state, { papers, floor: true, counted: job.counted.filter((chip) => chip !== error.chip) });
  markDone(state, 'corrected');
  return true;
}

export function addSignatures(paper: Paper, ...signers: Signer[]): Paper {
  return { ...paper, signed: [...new Set([...paper.signed, ...signers])] };
}

/** `chipsReady` marks and stops a signature for chips on the felt that are not ready for it. */
export function sign(state: ShiftState, job: Job, id: PaperId, chipsReady: () => boolean): void {
  const paper = job.papers.find((each) => each.id === id);
  if (!paper || paper.signed.includes('dealer')) return;
  const isCopy = ({ kind, id: other }: Paper): boolean =>
    kind === paper.kind && (other === 'corrected') === (id === 'corrected');
  if (paper.lines.length > 0) {
    if (uncounted(state, job).length > 0) return void slip(state, 'signed-uncounted', { case: 'rack' });
    if (!chipsReady()) return;
    const error = errorIn(state, job, paper);
    const atStake = error?.error === 'table' ? paper.total : Math.abs(Number(error?.says) - Number(error?.is));
    if (error) return void slip(state, 'signed-wrong', { ...error, case: error.error ?? '', atStake });
    markDone(state, 'signed');
  }
  const signers: Signer[] = job.kind === 'credit' ? ['dealer', 'floor', 'guard'] : ['dealer', 'floor'];
  changeJob(state, { papers: job.papers.map((each) => (isCopy(each) ? addSignatures(each, ...signers) : each)) });
}

export const paperHandlers = {
  'count-tube'(state, job, { chip }) {
    if (!COUNTS_RACK.includes(job.kind) || state.shift.locked || !(chip in state.shift.tubes)) return;
    if (job.kind === 'opening') checkHandsCleared(state, job, 'arriving');
    changeJob(state, { counted: [...job.counted.filter((each) => each !== chip), chip] });
  },
  file(state, job, { paper, to }) {
    if (paper === 'label' || !job.papers.some(({ id }) => id === paper) || (to === 'security' && !job.security)) return;
    // The guard takes a credit's original together with the chips.
    if (job.kind === 'credit' && to === 'security') return;
    if (!isSigned(job)) return slip(state, 'unsigned', { case: 'paper' });
    if (job.kind === 'credit' && to === 'box' && !job.done.includes('answered')) return slip(state, 'dropped-early');
    if (!destinationsOf(job, paper).includes(to)) return slip(state, 'wrong-copy', { case: job.kind });
    changeJob(state, { papers: job.papers.filter(({ id }) => id !== paper) });
    markDone(state, to);
    if (to === 'rack') state.shift.locked = true;
    if (job.kind !== 'box-change' || paper !== 'original') return;
    state.shift.box += 1;
    say(state, 'floor', 'newBox');
  },
} satisfies JobHandlers;
