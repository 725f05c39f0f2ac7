const MOST_KEPT = 8;

/** Keeps the last few answers of a slow, pure function whose arguments are JSON. Callers share an answer. */
export function memoize<Args extends readonly unknown[], Answer>(
  work: (...args: Args) => Answer,
): (...args: Args) => Answer {
  const answers = new Map<string, Answer>();
  return (...args) => {
    const asked = JSON.stringify(args);
    if (!answers.has(asked)) answers.set(asked, work(...args));
    for (const oldest of [...answers.keys()].slice(0, -MOST_KEPT)) answers.delete(oldest);
    return answers.get(asked) as Answer;
  };
}

/** Keeps the answer for the last object that was asked about, which must never change. Callers share the answer. */
export function memoizeLast<Asked extends object, Answer>(work: (asked: Asked) => Answer): (asked: Asked) => Answer {
  let last: Asked | undefined;
  let answer: Answer;
  return (asked) => {
    if (asked !== last) answer = work(asked);
    last = asked;
    return answer;
  };
}
