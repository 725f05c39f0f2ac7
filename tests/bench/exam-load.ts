import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Result } from '../../src/certify/attempt/result';
import type { Exam } from '../../src/certify/exam/exam';
import { createClient, type Call } from '../../src/school/api/client';
import { ApiError } from '../../src/school/api/route';
import { saveExam } from '../../src/school/records/routes';
import { admitCandidates, openSitting, startSitting, watchSitting } from '../../src/school/room/routes';
import { MAX_MOVES_AT_ONCE, sendMoves, takeSeat, type ExamMove } from '../../src/school/room/tablet-routes';
import { examOf, PAI_GOW } from '../certify/attempts';
import { movesFor, oneWrongHand } from '../server/room/moves';
import { openPlace, type SchoolPlace } from '../server/school-process';

const PACE_MS = 1000;
const RETRY_MS = 200;

/** A whole round and an audition's quick items. At a move a second, a room finishes it together in under a minute. */
const LOAD_EXAM = examOf({ counts: { machine: 1, hands: 12, pays: 2 }, incidents: [] });

/** One device, with a connection of its own to each server. It goes to each in turn. */
function deviceOn(ports: readonly number[], cookies: Record<string, string>): Call {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const Cookie = Object.entries(cookies)
    .map((cookie) => cookie.join('='))
    .join('; ');
  let turn = 0;
  // `fetch` costs several times as much, and the load shares its cores with the servers.
  return createClient(
    (path, { method, body, headers }) =>
      new Promise((resolve, reject) => {
        const to = { host: '127.0.0.1', port: ports[turn++ % ports.length], agent, path, method };
        const sent = request({ ...to, headers: { Cookie, ...(headers as object) } }, (reply) => {
          const status = reply.statusCode!;
          let text = '';
          reply.setEncoding('utf8').on('data', (part: string) => (text += part));
          reply.on('error', reject);
          reply.on('end', () => resolve({ ok: status < 300, status, json: () => JSON.parse(text) } as Response));
        });
        sent.on('error', reject).end(body as string | undefined);
      }),
  );
}

export interface LoadTablet {
  readonly person: string;
  readonly call: Call;
  /** Every move that it will make. */
  readonly moves: readonly ExamMove[];
  /** For each acknowledged move: when it was due by `performance.now()`, and how long after that it was acknowledged. */
  readonly acknowledged: { due: number; after: number }[];
  /** Requests that failed, and were sent again. */
  retries: number;
  /** Replies that showed fewer moves than had been acknowledged. */
  losses: number;
  result?: Result | null;
  endedAt?: number;
  filedAt?: number;
}

/** Opens a sitting, and admits a room of tablets. One in five will set a hand wrong, and so get second looks. */
export async function prepareRoom(place: SchoolPlace, ports: readonly number[], size: number, exam: Exam = LOAD_EXAM) {
  const school = await openPlace(place);
  const group = await school.group();
  const supervisor = deviceOn(ports, (await school.account('supervisor', { groups: [group] })).cookies);
  await supervisor(saveExam, { body: { exam: { ...exam } } });
  const { id: sitting } = await supervisor(openSitting, { params: { group }, body: { exam: exam.id } });
  const seated = [];
  for (let n = 0; n < size; n++) {
    const person = await school.person(group, `Dealer ${n}`);
    const call = deviceOn(ports, await school.learnerCookies(person));
    seated.push({ person, call, seat: call(takeSeat, { params: { person }, body: { sitting } }) });
  }
  await Promise.all(seated.map(({ seat }) => seat));
  // No tablet could do this. It keeps the dealers' thinking out of the time that is measured.
  const seeds = await school.db.selectFrom('room_attempts').select(['person_id', 'seed']).execute();
  await school.close();
  const tablets = seated.map(({ person, call }, n): LoadTablet => {
    const { seed } = seeds.find(({ person_id }) => person_id === person)!;
    const moves = movesFor(exam, seed, PAI_GOW, n % 5 === 0 ? oneWrongHand() : undefined);
    return { person, call, moves, acknowledged: [], retries: 0, losses: 0 };
  });
  const params = { sitting };
  const admit = () =>
    supervisor(admitCandidates, { params, body: { people: tablets.map((each) => each.person), admitted: true } });
  return {
    ...{ sitting, tablets },
    start: () => admit().then(() => supervisor(startSitting, { params })),
    watch: () => supervisor(watchSitting, { params }),
  };
}

/**
 * Does what a tablet does: it waits for the start, makes a move a second, and waits for its result. Like a real one, it
 * has one request out at a time. A move is timed from when it was due, so a slow answer counts against the next too.
 */
async function sitExam(tablet: LoadTablet, sitting: string): Promise<void> {
  const { person, call, moves, acknowledged } = tablet;
  const params = { person };
  async function persist<T>(send: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof ApiError) || (error.status > 0 && error.status < 500)) throw error;
        tablet.retries++;
        await sleep(RETRY_MS);
      }
    }
  }
  const report = () => persist(() => call(sendMoves, { params, body: { sitting, from: 0, moves: [] } }));

  let standing = await report();
  while (standing.stage !== 'running') standing = await sleep(PACE_MS).then(report);
  const first = performance.now() + PACE_MS;
  const timeOf = (n: number) => standing.elapsed + (n + 1) * PACE_MS;
  for (let from = 0; from < moves.length;) {
    await sleep(Math.max(0, first + from * PACE_MS - performance.now()));
    const { accepted } = await persist(() => {
      const made = Math.max(from + 1, Math.floor((performance.now() - first) / PACE_MS) + 1);
      const due = moves.slice(from, Math.min(made, from + MAX_MOVES_AT_ONCE));
      const end = from + due.length === moves.length ? timeOf(moves.length - 1) : undefined;
      const stamped = due.map((move, i) => ({ ...move, time: timeOf(from + i) }));
      return call(sendMoves, { params, body: { sitting, from, moves: stamped, end } });
    });
    if (accepted < acknowledged.length) tablet.losses++;
    for (let n = acknowledged.length; n < accepted; n++)
      acknowledged.push({ due: first + n * PACE_MS, after: performance.now() - first - n * PACE_MS });
    from = accepted;
  }
  tablet.endedAt = performance.now();
  while ((await sleep(2 * PACE_MS).then(report)).stage !== 'filed');
  tablet.result = (await persist(() => call(takeSeat, { params, body: { sitting } }))).result;
  tablet.filedAt = performance.now();
}

/** Runs a whole room, with a supervisor who watches it. Its tablets are spread evenly over each second. */
export async function runRoom({ tablets, sitting, start, watch }: Awaited<ReturnType<typeof prepareRoom>>) {
  const sitters = tablets.map((tablet, n) =>
    sleep((n * PACE_MS) / tablets.length).then(() => sitExam(tablet, sitting)),
  );
  const started = sleep(3 * PACE_MS).then(start);
  const watching = setInterval(() => void watch().catch(() => undefined), 2000);
  await Promise.all([started, ...sitters]).finally(() => clearInterval(watching));
}
