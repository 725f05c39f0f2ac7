import { Scorm12API } from 'scorm-again/scorm12';
import { afterEach, beforeEach, vi } from 'vitest';
import type { Exam } from '../../../../src/certify/exam/exam';
import { perfectAction } from '../../../../src/engine/round';
import type { LoadedExam } from '../../../../src/features/exam/attempts/load-exam';
import { Launch } from '../../../../src/features/exam/scorm/exam-launch';
import { LmsConnection } from '../../../../src/features/exam/scorm/lms-connection';
import { examOf, PAI_GOW } from '../../../certify/attempts';
import { wrongSetting } from '../../../certify/dealers/pai-gow';
import { RUNTIME_SETTINGS, type Server, type Tracks } from './server';

export const EXAM = examOf({ counts: { hands: 3 }, incidents: [], passMark: 60, failOn: ['house-way'] });

/** Moves to a browser that has stored nothing. */
export function changeDevice(): void {
  const items: Record<string, string> = {};
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => void (items[key] = value),
    removeItem: (key: string) => delete items[key],
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(items, methods));
}

export function useDevice(): void {
  beforeEach(() => {
    vi.useFakeTimers();
    changeDevice();
  });
  afterEach(() => {
    vi.clearAllTimers();
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.unstubAllEnvs();
  });
}

export function open(server: Server, exam: Exam = EXAM, given: Tracks = {}, definition = PAI_GOW): Launch {
  const { values, commit } = server.launch(exam.blueprint.passMark, given);
  const api = new Scorm12API(RUNTIME_SETTINGS, {
    processHttpRequest: (_url, all, finishing) =>
      commit(all as Tracks, finishing) ? { result: 'true', errorCode: 0 } : { result: 'false', errorCode: 101 },
    updateSettings: () => undefined,
  });
  api.loadFromFlattenedJSON(values);
  return new Launch({ exam, definition } as LoadedExam, LmsConnection.connect(api));
}

export function runOf({ stage }: Launch) {
  if (stage.name !== 'table') throw new Error(`The launch shows its ${stage.name}, and no table.`);
  return stage.run;
}

/** Sets the hand on the table, and waits for what follows. */
export function setHand(launch: Launch, how: 'right' | 'wrong' = 'right'): void {
  const run = runOf(launch);
  const { session } = run;
  const action = perfectAction(session.game, session.state)!;
  session.take(how === 'right' ? action : { ...wrongSetting(session.state.whole), at: action.at });
  vi.advanceTimersByTime(1000);
  if (run.between) run.advance();
}

export function finish(launch: Launch): void {
  while (launch.stage.name === 'table') setHand(launch);
}

/** Begins, and sets two hands of the three. */
export function nearlyDone(server: Server, first: 'right' | 'wrong' = 'right'): Launch {
  const launch = open(server);
  launch.begin();
  setHand(launch, first);
  setHand(launch);
  return launch;
}

export function waitMinutes(minutes: number): void {
  vi.advanceTimersByTime(minutes * 60_000);
}
