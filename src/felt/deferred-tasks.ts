/** About one frame. A timer, unlike an animation frame, still fires in a hidden page. */
const APART_MS = 16;
/** A stroke that has made no move for this long has paused. */
const PAUSE_MS = 200;

const waiting = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;

const held = new Set<() => void>();
let pauseTimer: ReturnType<typeof setTimeout> | undefined;

function runNext(): void {
  const [task] = waiting;
  timer = waiting.size > 1 ? setTimeout(runNext, APART_MS) : undefined;
  if (task) flush(task);
}

/**
 * Defers work that a touch does not have to wait for. Tasks run in order, one frame apart. A task that is already
 * waiting keeps its place, and runs once.
 */
export function defer(task: () => void): void {
  waiting.add(task);
  timer ??= setTimeout(runNext, APART_MS);
}

/**
 * Holds back work that the next move of a stroke would make useless, until the stroke pauses or ends. A sweep deals a
 * card in every frame, and such a task then runs once for all of them.
 */
export function hold(task: () => void): void {
  held.add(task);
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(releaseHeld, PAUSE_MS);
}

/** Defers the tasks that are held. */
export function releaseHeld(): void {
  clearTimeout(pauseTimer);
  for (const task of held) defer(task);
  held.clear();
}

/** Runs a task now, in place of any later run of it. */
export function runNow(task: () => void): void {
  waiting.delete(task);
  held.delete(task);
  task();
}

/** Runs a task now if it is deferred or held. */
export function flush(task: () => void): void {
  if (waiting.has(task) || held.has(task)) runNow(task);
}
