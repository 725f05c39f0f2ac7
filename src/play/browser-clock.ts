import type { Clock } from '../engine/clock';
import { hold, runNow } from '../felt/deferred-tasks';

export const browserClock: Clock = {
  now: () => performance.now(),
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
  every(ms, task) {
    const timer = setInterval(task, ms);
    return () => clearInterval(timer);
  },
  defer: hold,
  runNow,
};
