/** One event of a Chromium trace. Times are in microseconds; `tdur` is the time that its thread spent on a core. */
export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly url?: string; readonly type?: string } };
}

/** One task of the page's main thread in which the app's code ran. */
export interface Task {
  /** Milliseconds of CPU in script, with all that it called: forced layout, garbage collection, canvas and WebGL. */
  readonly ms: number;
  readonly events: readonly string[];
  readonly isFrame: boolean;
}

export const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'];

const SCRIPT = new Set([
  'EventDispatch',
  'FireAnimationFrame',
  'FireIdleCallback',
  'TimerFire',
  'FunctionCall',
  'RunMicrotasks',
  'v8.evaluateModule',
]);

const endOf = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;
const isApp = ({ name, args }: TraceEvent): boolean =>
  name === 'FunctionCall' && /\/assets\//.test(args?.data?.url ?? '');

/** Sorts events into runs, each of one event and those that lie inside it. */
function nests(events: readonly TraceEvent[]): [TraceEvent, ...TraceEvent[]][] {
  const found: [TraceEvent, ...TraceEvent[]][] = [];
  for (const event of events.toSorted((a, b) => a.ts - b.ts || endOf(b) - endOf(a))) {
    const last = found.at(-1);
    if (last && event.ts < endOf(last[0])) last.push(event);
    else found.push([event]);
  }
  return found;
}

/** Tasks that ran only the test driver's scripts are left out. */
export function appTasks(trace: readonly TraceEvent[]): Task[] {
  const { pid, tid } = trace.find(isApp)!;
  const own = trace.filter((each) => each.pid === pid && each.tid === tid);
  return nests(own.filter(({ name }) => name === 'RunTask' || SCRIPT.has(name)))
    .filter((task) => task.some(isApp))
    .map((task) => ({
      ms: nests(task.filter(({ name }) => SCRIPT.has(name))).reduce((sum, [{ tdur = 0 }]) => sum + tdur, 0) / 1000,
      events: task.flatMap(({ name, args }) => (name === 'EventDispatch' ? (args?.data?.type ?? []) : [])),
      isFrame: task.some(({ name }) => name === 'FireAnimationFrame'),
    }));
}

/** For each animation frame, its own script time and all since the frame before: input, storage and timers. */
export function spanTimes(tasks: readonly Task[]): number[] {
  const times = [0];
  for (const { ms, isFrame } of tasks) {
    times[times.length - 1]! += ms;
    if (isFrame) times.push(0);
  }
  return times.slice(0, -1);
}

/** For each gesture, the longest script time from its landing, any move or its lifting to the end of the next frame. */
export function touchTimes(tasks: readonly Task[]): number[] {
  const times: number[] = [];
  tasks.forEach(({ events }, from) => {
    if (events.includes('pointerdown')) times.push(0);
    if (!events.some((type) => /^pointer(down|move|up)$/.test(type)) || times.length === 0) return;
    const frame = tasks.findIndex(({ isFrame }, index) => index >= from && isFrame);
    const ms = tasks.slice(from, Math.max(frame, from) + 1).reduce((sum, task) => sum + task.ms, 0);
    times.push(Math.max(times.pop()!, ms));
  });
  return times;
}
