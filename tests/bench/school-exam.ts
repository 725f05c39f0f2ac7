import { readFileSync, rmSync } from 'node:fs';
import { groupBy } from '../../src/formats/group-by';
import { sameJson } from '../../src/formats/same-json';
import { actionsOf } from '../../src/school/room/tablet-routes';
import { newPlace, startSchool } from '../server/school-process';
import { onEachDatabase } from './each-database';
import { prepareRoom, runRoom, type LoadTablet } from './exam-load';
import { grouped, percentile, report } from './measure';

const TABLETS = 500;
const TARGET_MS = 100;
const TARGET_MB = 500;
const SPELL_MS = 10_000;

/** The most memory that a process has held, as Linux counts it. */
function peakMegabytes(pid: number) {
  return Number(/VmHWM:\s*(\d+) kB/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}

function reportRoom(name: string, tablets: readonly LoadTablet[]) {
  const moves = tablets.flatMap(({ acknowledged }) => acknowledged);
  const at = (rank: number, some = moves) =>
    Math.round(
      percentile(
        some.map(({ after }) => after),
        rank,
      ),
    );
  const began = Math.min(...tablets.map(({ acknowledged }) => acknowledged[0].due));
  const spells = [...groupBy(moves, ({ due }) => Math.floor((due - began) / SPELL_MS)).values()];
  const figure = `${at(95)} ms (median ${at(50)}, 99th ${at(99)}, slowest ${at(100)}; ${grouped(moves.length)} moves)`;
  report(`${name}, a move is acknowledged, 95th percentile`, figure, `${TARGET_MS} ms`, at(95) <= TARGET_MS);
  console.log(`        in each ten seconds from the start: ${spells.map((spell) => at(95, spell)).join(', ')} ms`);

  const whole = tablets.filter((each) => sameJson(each.result?.actions, actionsOf(each.moves)) && each.retries === 0);
  const wait = Math.max(...tablets.map(({ filedAt, endedAt }) => filedAt! - endedAt!)) / 1000;
  const filed = `${whole.length}, each within ${wait.toFixed(0)} s of its last move`;
  report(`${name}, results with every move and no failed request`, filed, `${TABLETS}`, whole.length === TABLETS);
}

async function measure(name: string, processes: number, databaseUrl?: string) {
  const place = newPlace(databaseUrl);
  const servers = [];
  try {
    while (servers.length < processes) servers.push(await startSchool(place));
    const ports = servers.map(({ port }) => port);
    const room = await prepareRoom(place, ports, TABLETS);
    await runRoom(room);
    reportRoom(name, room.tablets);
    const peak = Math.max(...servers.map(({ pid }) => peakMegabytes(pid)));
    report(`${name}, most memory of a process`, `${peak.toFixed(0)} MB`, `under ${TARGET_MB} MB`, peak < TARGET_MB);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(place.folder, { recursive: true });
  }
}

await onEachDatabase((name, url) => (url ? measure(`${name} with two processes`, 2, url) : measure(name, 1)));
