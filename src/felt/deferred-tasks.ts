/** About one frame. A timer, unlike an animation frame, still fires in a hidden page. */
const APART_MS = 16;

const waiting = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;

function runNext(): void {
  const [task] = waiting;
  timer = waiting.size > 1 ? setTimeout(runNext, APART_MS) : undefined;
  if (task) flush(task);
}

/**
 * Defers work that a touch does not have to wait for. Tasks run in order, one frame apart, so that the work after a
 * move is spread over several frames. A task that is already waiting keeps its place, and runs once.
 */
export function defer(task: () => void): void {
  waiting.add(task);
  timer ??= setTimeout(runNext, APART_MS);
}

/** Runs a task now, and takes it out of the queue if it is waiting. */
export function runNow(task: () => void): void {
  waiting.delete(task);
  task();
}

/** Runs a task now if it is waiting. */
export function flush(task: () => void): void {
  if (waiting.has(task)) runNow(task);
}
