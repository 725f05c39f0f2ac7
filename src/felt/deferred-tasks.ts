/** About one frame. A timer, unlike an animation frame, still fires in a hidden page. */
const APART_MS = 16;

const waiting = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;

function runNext(): void {
  const [chore] = waiting;
  timer = waiting.size > 1 ? setTimeout(runNext, APART_MS) : undefined;
  if (chore) flush(chore);
}

/**
 * Puts off work that the finger need not wait for. Chores run in order and a frame apart, so that no one frame bears
 * all that follows from a move. A chore that is already waiting keeps its place, and runs once.
 */
export function defer(chore: () => void): void {
  waiting.add(chore);
  timer ??= setTimeout(runNext, APART_MS);
}

/** Runs a chore now, in place of any turn that it is waiting for. */
export function runNow(chore: () => void): void {
  waiting.delete(chore);
  chore();
}

/** Runs a chore now if it is waiting. */
export function flush(chore: () => void): void {
  if (waiting.has(chore)) runNow(chore);
}
