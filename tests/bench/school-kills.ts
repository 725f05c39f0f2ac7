import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { stream } from '../../src/engine/random';
import { sameJson } from '../../src/formats/same-json';
import { sendPractice } from '../../src/school/practice/routes';
import { actionsOf } from '../../src/school/room/tablet-routes';
import { evidenceRecord, roundRecord } from '../server/practice/records';
import { newPlace, openPlace, startSchool, type SchoolPlace } from '../server/school-process';
import { onEachDatabase } from './each-database';
import { prepareRoom, runRoom, type LoadTablet } from './exam-load';
import { grouped, report } from './measure';

const KILLS = 100;
const CANDIDATES = 50;
const LEARNERS = 10;
/** `runRoom` starts the sitting within this time, and the supervisor does not try twice. */
const START_MS = 4500;

type Server = Awaited<ReturnType<typeof startSchool>>;

/** Sends practice without a pause. Like an outbox, it sends a batch again until it is acknowledged, and then never. */
async function practise(person: string, { call }: ReturnType<Server['browser']>, stopped: AbortSignal) {
  const round = roundRecord({ id: 'round', at: Date.now() });
  const acknowledged: string[] = [];
  for (let n = 0; !stopped.aborted; n++) {
    const uses = [{ skill: 'cut', right: n % 3 > 0, ms: 900 }];
    const source = { kind: 'drill', drill: 'review' } as const;
    const records = [
      ...['a', 'b', 'c'].map((part) => evidenceRecord({ id: `${n}${part}`, at: Date.now(), source, uses })),
      ...(n % 5 === 0 ? [{ ...round, id: `${n}r`, record: { ...round.record, id: `${n}r` } }] : []),
    ];
    let receipt;
    while (!(receipt = await call(sendPractice, { params: { person }, body: { records } }).catch(() => null)))
      await sleep(50);
    if (receipt.refused.length > 0) throw new Error(JSON.stringify(receipt.refused));
    acknowledged.push(...receipt.accepted.map(({ id }) => `${person} ${id}`));
  }
  return acknowledged;
}

async function check(name: string, place: SchoolPlace, acknowledged: string[], candidates: LoadTablet[]) {
  const { db, close } = await openPlace(place);
  const stored = await db.selectFrom('practice_records').select(['person_id', 'id']).execute();
  const [work, results] = await Promise.all(
    (['practice_work', 'results'] as const).map((table) => db.selectFrom(table).select('id').execute()),
  );
  await close();

  const keys = new Set(stored.map(({ person_id, id }) => `${person_id} ${id}`));
  const lost = Math.max(acknowledged.filter((key) => !keys.has(key)).length, acknowledged.length - work.length);
  const extra = Math.max(stored.length, work.length) - (acknowledged.length - lost);
  const practice = `${lost} lost and ${extra} extra, of ${grouped(acknowledged.length)}`;
  report(`${name}, acknowledged practice records`, practice, 'none of either', lost === 0 && extra === 0);

  const whole = candidates.filter(
    ({ result, moves, losses }) => losses === 0 && sameJson(result?.actions, actionsOf(moves)),
  );
  const moves = grouped(candidates.reduce((sum, each) => sum + each.moves.length, 0));
  const exams = `${whole.length} with every move once (${moves} moves), in ${results.length} filed results`;
  const met = whole.length === candidates.length && results.length === candidates.length;
  report(`${name}, exam attempts`, exams, `${candidates.length} in ${candidates.length}`, met);
}

await onEachDatabase(async (name, databaseUrl) => {
  const place = newPlace(databaseUrl);
  let server = await startSchool(place);
  const { port } = server;
  const random = stream('kills');
  const stop = new AbortController();
  try {
    const school = await openPlace(place);
    const learners = [];
    for (const group = await school.group(); learners.length < LEARNERS;) {
      const person = await school.person(group, `Learner ${learners.length}`);
      learners.push({ person, browser: server.browser(await school.learnerCookies(person)) });
    }
    await school.close();

    const candidates: LoadTablet[] = [];
    const sending = learners.map(({ person, browser }) => practise(person, browser, stop.signal));
    for (let kills = 0; kills < KILLS;) {
      const room = await prepareRoom(place, [port], CANDIDATES);
      candidates.push(...room.tablets);
      let over = false;
      const sitting = runRoom(room).finally(() => (over = true));
      for (await sleep(START_MS); !over && kills < KILLS; kills++) {
        await sleep(200 + 600 * random());
        await server.stop('SIGKILL');
        server = await startSchool(place, { port });
      }
      await sitting;
    }
    stop.abort();
    await check(`${name}, ${KILLS} kills`, place, (await Promise.all(sending)).flat(), candidates);
  } finally {
    stop.abort();
    await server.stop();
    rmSync(place.folder, { recursive: true });
  }
});
