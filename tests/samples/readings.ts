import { createHash } from 'node:crypto';
import { GAMES } from '../../src/app/games';
import { gradeOf, readResult, type Result } from '../../src/certify/attempt/result';
import { judgeBookmark, readBookmark } from '../../src/certify/attempt/scorm-bookmark';
import { readExam } from '../../src/certify/exam/exam';
import { unpackExam } from '../../src/certify/exam/packed-exam';
import { judgeAttempt, secondLooks } from '../../src/certify/grading/judge-attempt';
import { gameForItem } from '../../src/engine/exam';
import type { Action, Game } from '../../src/engine/game';
import type { GameDefinition } from '../../src/engine/game-definition';
import { score } from '../../src/engine/mark';
import { perfectAction, type Round } from '../../src/engine/round';
import { readRound } from '../../src/formats/round-file';
import { HOUSES as SIC_BO_HOUSES } from '../../src/games/sic-bo/procedure/house';
import { play, sitDown } from '../../src/games/sic-bo/procedure/play-chips';
import { parseLink } from '../../src/play/round-link';
import { dice, markLine, transcribe } from './transcript';

/** Each game as it is today, by its id. */
export const TODAY = Object.fromEntries(
  await Promise.all(
    GAMES.map(async (gameUi) => {
      const [roundUi, definition, { rules }] = await Promise.all([
        gameUi.loadRound(),
        gameUi.loadDefinition(),
        gameUi.loadHouses(),
      ]);
      return [gameUi.id, { gameUi, roundUi, definition, rules }] as const;
    }),
  ),
);

/** Stands in for what is too long to keep. The order of an object's keys does not count. */
export function digest(value: unknown): string {
  const sorted = (_: string, inner: unknown) =>
    inner?.constructor === Object ? Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)) : inner;
  return createHash('sha256').update(JSON.stringify(value, sorted)).digest('hex').slice(0, 10);
}

export function openLink(query: string) {
  const { gameUi, seed, settings } = parseLink(new URLSearchParams(query), GAMES);
  return { seed, mode: settings.mode, houseName: settings.house, ...TODAY[gameUi.id].roundUi.setUp(settings) };
}

export function openExam(link: string, definition: GameDefinition) {
  const { exam, candidate } = unpackExam(link);
  return { exam: readExam(exam, definition), candidate };
}

function replayed(game: Game, { house, scenario, seed, actions }: Round) {
  return transcribe(game, game.start(house, scenario, seed), (state) => actions[state.actions]);
}

function dealtPerfectly(game: Game, { house, scenario, seed }: Omit<Round, 'actions'>) {
  const actions: Action[] = [];
  const { table } = transcribe(game, game.start(house, scenario, seed), (state) => {
    const action = perfectAction(game, state);
    if (action) actions.push(action);
    return action;
  });
  return { table, actions };
}

function graded(attempt: Pick<Result, 'exam' | 'outcomes' | 'ending'>) {
  const { rule, parts, competences, score, passed } = gradeOf(attempt);
  const criteria = competences.flatMap((each) => each.criteria);
  return {
    marks: attempt.outcomes.flatMap(({ marks }, item) => marks.map((mark) => `item ${item}: ${markLine(mark)}`)),
    finished: attempt.outcomes.filter(({ complete }) => complete).length,
    ...(rule === 'mean'
      ? { parts: parts.map((part) => `${part.kind} ${part.score}`) }
      : { criteria: criteria.map(({ id, right, chances, fault }) => `${id} ${right}/${chances} ${fault ?? 'shown'}`) }),
    score,
    passed,
  };
}

/**
 * How each kind of sample is read. `dealt` follows from the seed, and never changes. `judged` follows from the rules,
 * and changes only by a correction.
 */
export const READINGS = {
  rounds({ file }, definition: GameDefinition) {
    const { state, table, slips } = replayed(definition.game, readRound(file, definition));
    const { marks, complete } = state;
    return { dealt: table, judged: { marks: marks.map(markLine), slips, complete, score: score(marks) } };
  },

  /** One link with many seeds, which shows a change in a rate or in a seldom drawn value. */
  seeds({ link, seeds }, { game }: GameDefinition) {
    const round = openLink(link);
    const tables = Array.from(
      { length: seeds },
      (_, i) => dealtPerfectly(game, { ...round, seed: round.seed + i }).table,
    );
    return { dealt: digest(tables) };
  },

  /** Sic Bo's player's side, which a link can give a seed. */
  spins({ seed, spins }) {
    let state = sitDown(SIC_BO_HOUSES.macau, seed);
    const spin = () => {
      state = play(play(state, { type: 'add', spot: 'big', chip: 100 }), { type: 'spin' });
      return dice(state.outcome!.dice);
    };
    return { dealt: Array.from({ length: spins }, spin) };
  },

  /** A quick item's digest holds its moves, and so where in the round it begins and ends. */
  papers({ link, seed }, definition: GameDefinition) {
    const { exam, candidate } = openExam(link, definition);
    const items = definition.examiner.generateItems(exam.blueprint, exam.house, seed).map((item) => {
      const { table, actions } = dealtPerfectly(gameForItem(definition.game, item), { ...item, house: exam.house });
      return `${item.kind} ${item.seed} ${digest([item.scenario, table, item.span ? actions : []])}`;
    });
    return { dealt: { exam: digest(exam), candidate: candidate ?? null, items } };
  },

  results({ file }, definition: GameDefinition) {
    const result = readResult(file, definition);
    const { exam, seed, actions } = result;
    const paper = definition.examiner.generateItems(exam.blueprint, exam.house, seed);
    const tables = [...paper, ...secondLooks(result, definition, paper, result.outcomes)].map((item, i) => {
      return replayed(gameForItem(definition.game, item), { ...item, house: exam.house, actions: actions[i] ?? [] })
        .table;
    });
    return {
      dealt: tables.map(digest),
      judged: graded({ ...result, outcomes: judgeAttempt(result, definition).outcomes }),
    };
  },

  /** A bookmark leaves out each move that was the one due, so even its actions follow from the rules. */
  bookmarks({ link, bookmark: text }, definition: GameDefinition) {
    const { exam } = openExam(link, definition);
    const bookmark = readBookmark(text, exam, { name: 'Anyone', badge: '' }, definition);
    const { seed, elapsed, actions } = bookmark.attempt;
    const ending = bookmark.end?.ending ?? null;
    return {
      dealt: { seed, elapsed, ending, kept: actions.map(({ length }) => length) },
      judged: {
        actions: digest(actions),
        ...graded({ exam, outcomes: judgeBookmark(bookmark, definition).outcomes, ending: ending ?? 'finished' }),
      },
    };
  },
};
