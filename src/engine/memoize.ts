import { dequal } from 'dequal/lite';

const MAX_CACHED = 8;

/** Caches the last few results of a slow, pure function whose arguments are JSON. Callers must not change a result. */
export function memoize<Args extends readonly unknown[], Answer>(
  work: (...args: Args) => Answer,
): (...args: Args) => Answer {
  const answers = new Map<string, Answer>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!answers.has(key)) {
      answers.set(key, work(...args));
      for (const oldest of [...answers.keys()].slice(0, -MAX_CACHED)) answers.delete(oldest);
    }
    return answers.get(key) as Answer;
  };
}

/**
 * Caches the last `most` results of a pure function whose arguments are plain data, and compares those by value. It suits
 * work that is asked for again and again with equal arguments. Neither they nor a result may be changed.
 */
export function memoizeByValue<Args extends readonly unknown[], Answer>(
  most: number,
  work: (...args: Args) => Answer,
): (...args: Args) => Answer {
  /** The one that was asked for longest ago is first. */
  const calls: { readonly args: Args; readonly answer: Answer }[] = [];
  return (...args) => {
    const at = calls.findLastIndex((call) => dequal(call.args, args));
    const [call = { args, answer: work(...args) }] = at < 0 ? [] : calls.splice(at, 1);
    if (calls.push(call) > most) calls.shift();
    return call.answer;
  };
}

/** Caches the result for the last object that it was given. Neither the object nor the result may be changed. */
export function memoizeLast<Key extends object, Answer>(work: (key: Key) => Answer): (key: Key) => Answer {
  let last: Key | undefined;
  let answer: Answer;
  return (key) => {
    if (key !== last) answer = work(key);
    last = key;
    return answer;
  };
}

/** Caches the result for each object, for as long as the object lives. Neither may be changed. */
export function memoizeEach<Key extends object, Answer>(work: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, work(key));
    return answers.get(key) as Answer;
  };
}
