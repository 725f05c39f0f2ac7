const MAX_CACHED = 8;

/** Keeps the last few answers of a slow, pure function whose arguments are JSON. Callers share an answer. */
export function memoize<Args extends readonly unknown[], Answer>(
  work: (...args: Args) => Answer,
): (...args: Args) => Answer {
  const answers = new Map<string, Answer>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!answers.has(key)) answers.set(key, work(...args));
    for (const oldest of [...answers.keys()].slice(0, -MAX_CACHED)) answers.delete(oldest);
    return answers.get(key) as Answer;
  };
}

/** Keeps the answer for the last object that it was given, which must never change. Callers share the answer. */
export function memoizeLast<Key extends object, Answer>(work: (key: Key) => Answer): (key: Key) => Answer {
  let last: Key | undefined;
  let answer: Answer;
  return (key) => {
    if (key !== last) answer = work(key);
    last = key;
    return answer;
  };
}
