import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { gradeOf, type Result } from '../../../src/certify/attempt/result';
import { isLocked, type ReviewChange } from '../../../src/certify/records/filed-result';
import { SOMEONE_ELSE } from '../../../src/certify/records/roster-conflicts';
import { reviewOf } from '../../../src/certify/records/supervisor-review';
import { InputError } from '../../../src/engine/input-error';
import type { Backup } from '../../../src/storage/backup/read';
import { FAIL, PASS, released, sat, Tablet, WAIVE, type Answerer } from '../tablet';

// Three tablets live through a random history. The test knows who each person really is, by the first word of their
// name, and answers a restore's questions truthfully.

const NAMES = ['Annabel Lee', 'Zoe Kim', 'Cara Diaz', 'Benedict Ito'];
const BADGES = ['101', '102', '103'];
const NOW = Date.UTC(2027, 2, 1, 12);
const CLOCKS = [NOW, NOW, NOW + 365 * 86_400_000, Date.UTC(2020, 0, 1)];
const humanOf = (name: string) => name.split(' ')[0];

// Seeded ids make a history run alike each time.
const ids = vi.hoisted(() => ({ next: 0 }));
vi.mock('../../../src/storage/browser/random-id', () => ({
  randomId: () => ((++ids.next * 48271) % 65537).toString(36),
}));
afterEach(() => void vi.restoreAllMocks());

const WEIGHTS = {
  ...{ add: 3, rename: 1, rebadge: 2, delete: 1, merge: 1, sit: 4, receive: 3, refile: 2, clock: 1 },
  ...{ waive: 2, tick: 2, note: 1, sign: 4, withdraw: 1, void: 1, backUp: 2, restore: 8 },
};
const step = fc.record({
  act: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([act, weight]) => Array<string>(weight).fill(act))),
  on: fc.nat(2),
  a: fc.nat(59),
  b: fc.nat(59),
});

async function look(tablet: Tablet) {
  const { people, summaries, damaged } = await tablet.store.lists();
  const names = new Map(people.map(({ id, name }) => [id, name]));
  const reviews = new Map(
    (await tablet.all('reviews')).map(({ id, events }) => [id as string, events as { id: string; kind: string }[]]),
  );
  return {
    ...{ people, summaries, damaged, reviews },
    personIds: people.flatMap((person) => [person, ...person.merged].map(({ id }) => id)),
    owners: new Map(summaries.map(({ id, person }) => [id, person && humanOf(names.get(person)!)])),
  };
}
type Look = Awaited<ReturnType<typeof look>>;

/** How often the histories met what the test is about. */
const met = { person: 0, owner: 0, twoPeopleOneBadge: 0, signedMeetsUnsigned: 0, advanced: 0 };

class World {
  readonly tablets = [new Tablet(), new Tablet(), new Tablet()];
  readonly clocks = [NOW, NOW, NOW];
  readonly backups: { backup: Backup; seen: Look | null }[] = [];
  readonly results: Result[] = [];
  /** The people on whom a supervisor has put each result by hand, or by answering a question. */
  readonly chosen = new Map<string, Set<string>>();
  ticks = 0;

  choose(result: string, name: string): void {
    this.chosen.set(result, (this.chosen.get(result) ?? new Set<string>()).add(humanOf(name)));
  }

  readonly answer: Answerer = ({ id, kind, subject, options }) => {
    if (kind === 'owner') {
      met.owner++;
      this.choose(id.replace('owner ', ''), options.at(-1)!.name);
      return options.at(-1)!.id;
    }
    met.person++;
    return options.find(({ name }) => humanOf(name) === humanOf(subject.name))?.id ?? SOMEONE_ELSE;
  };

  /** Tablets that the first release left, each with someone else under badge 101, and each with a backup of then. */
  async begin(count: number): Promise<void> {
    for (const [i, tablet] of this.tablets.slice(0, count).entries()) {
      const result = sat(PASS, NAMES[i], '101');
      this.results.push(result);
      await tablet.put(released(result, { checked: ['pace'], signOff: { name: 'Bo', at: NOW } }));
      const backup = await tablet.backUp();
      this.backups.push({ backup, seen: await look(tablet) });
    }
  }

  async act({ act, on, a, b }): Promise<void> {
    const tablet = this.tablets[on];
    vi.spyOn(Date, 'now').mockImplementation(() => this.clocks[on] + ++this.ticks * 1000);
    const { store } = tablet;
    const { people, summaries } = await store.lists();
    const order = (id: string) => this.results.findIndex(({ fingerprint }) => fingerprint === id);
    const person = people[a % people.length];
    const summary = summaries.toSorted((x, y) => order(x.id) - order(y.id))[a % summaries.length];
    const review = (change: ReviewChange) => summary && store.review(summary.id, change);
    const acts = {
      add: () => store.addPeople([{ name: NAMES[a % 4], badge: BADGES[b % 3] }]),
      rename: () =>
        person && store.changePerson(person, { ...person, name: `${humanOf(person.name)} Married${b % 2}` }),
      rebadge: () => person && store.changePerson(person, { ...person, badge: BADGES[b % 3] }),
      delete: () => person && store.deletePerson(person.id),
      merge: () => {
        const twin = people.find((each) => each !== person && humanOf(each.name) === humanOf(person.name));
        return twin && store.mergePerson(twin.id, person.id);
      },
      sit: async () => {
        if (!person) return;
        this.results.push(sat(b % 2 ? PASS : FAIL, person.name, person.badge, { sitting: 'supervised' }));
        await store.file(this.results.at(-1)!, { arrived: 'here', person: person.id });
      },
      // A file that another tablet has too, or a new one whose badge may be someone else's.
      receive: () => {
        if (b % 3 === 0 || this.results.length === 0) this.results.push(sat(PASS, NAMES[a % 4], BADGES[a % 3]));
        return store.file(b % 3 === 0 ? this.results.at(-1)! : this.results[a % this.results.length], {
          arrived: 'file',
        });
      },
      refile: () => {
        const to = people[b % people.length];
        if (to && summary) this.choose(summary.id, to.name);
        return to && review({ person: to.id });
      },
      clock: () => void (this.clocks[on] = CLOCKS[a % 4]),
      waive: () => review(b % 3 ? WAIVE : { ...WAIVE, reason: null }),
      tick: () => review({ point: ['pace', 'calls'][b % 2], on: b % 3 > 0 }),
      note: () => review({ notes: `Note ${this.ticks}.`, was: '' }),
      sign: () => summary && tablet.sign(summary.id),
      withdraw: () => summary?.signed && review({ event: 'withdrawn', reason: 'Why' }),
      void: () => review({ event: b % 2 ? 'voided' : 'restored', reason: 'Why' }),
      backUp: async () => this.backups.push({ backup: await tablet.backUp(), seen: await look(tablet) }),
      restore: async () => {
        const other = this.tablets[(on + 1 + (a % 2)) % 3];
        const stale = b % 2 === 0 ? this.backups[a % this.backups.length] : undefined;
        const { backup, seen } = stale ?? { seen: await look(other), backup: await other.backUp() };
        await this.restore(tablet, backup, seen!, b % 5 === 0);
      },
    };
    const before = await look(tablet);
    try {
      await acts[act]();
    } catch (error) {
      if (!(error instanceof InputError) || !['sealed', 'notSignable'].includes(error.code)) throw error;
    }
    const after = await look(tablet);
    const theirs = act === 'delete' ? before.summaries.filter((each) => each.person === person?.id) : [];
    expectKept(
      { ...before, summaries: before.summaries.filter((each) => !theirs.includes(each)) },
      after,
      act !== 'delete',
    );
    await this.expectSound(tablet, after);
  }

  async restore(tablet: Tablet, backup: Backup, there: Look, undo: boolean): Promise<void> {
    const [here, dump] = [await look(tablet), await tablet.dump()];
    await tablet.preview(backup);
    expect(await tablet.dump()).toEqual(dump);
    if (undo && (await tablet.restore(backup, this.answer)).changesAnything) {
      await tablet.undo();
      expect(await tablet.dump()).toEqual(dump);
    }
    const { report } = await tablet.restore(backup, this.answer);
    const after = await look(tablet);
    expectKept(there, after, true);
    met.advanced += report.tallies.reviews?.advanced ?? 0;
    met.twoPeopleOneBadge += Number(new Set(after.people.map(({ badge }) => badge)).size < after.people.length);

    const moved = here.summaries.filter(
      ({ id }) => here.owners.get(id) && here.owners.get(id) !== after.owners.get(id),
    );
    expect(report.notes.filter(({ kind }) => kind === 'moved').length).toBeGreaterThanOrEqual(moved.length);
    for (const summary of after.summaries) {
      const { id } = summary;
      const copies = [here, there].flatMap(({ summaries }) => summaries.filter((each) => each.id === id));
      if (copies.length === 1)
        expect(after.owners.get(id)).toBe((here.owners.has(id) ? here : there).owners.get(id) || after.owners.get(id));
      expect(summary.proctored).toBe(copies.some(({ proctored }) => proctored));
      const undone = after.reviews.get(id)!.some(({ kind }) => kind === 'withdrawn' || kind === 'unsigned');
      if (undone || !copies.some(isLocked)) continue;
      met.signedMeetsUnsigned += Number(copies.some(({ signed }) => !signed));
      expect(summary.signed).toBe(true);
    }

    const once = await tablet.dump();
    expect((await tablet.restore(backup)).changesAnything).toBe(false);
    expect(await tablet.dump()).toEqual(once);
  }

  async expectSound(tablet: Tablet, { people, summaries, owners, damaged }: Look): Promise<void> {
    expect(damaged).toBe(0);
    for (const person of people)
      for (const each of person.merged) expect(humanOf(each.name)).toBe(humanOf(person.name));
    for (const summary of summaries) {
      const { result, review } = await tablet.store.filedResult(summary.id);
      // A result is on the one who sat it, on someone whom a supervisor chose, or on no one.
      expect(['', humanOf(result.candidate.name), ...(this.chosen.get(summary.id) ?? [])]).toContain(
        owners.get(summary.id),
      );
      const { voided, withdrawn, signOff, waivers } = reviewOf(review);
      expect(summary).toMatchObject({
        voided,
        withdrawn,
        signed: signOff !== null,
        passed: gradeOf(result, waivers).passed,
      });
    }
  }
}

function expectKept(before: Look, after: Look, people: boolean): void {
  if (people) expect(after.personIds).toEqual(expect.arrayContaining(before.personIds));
  for (const { id, person } of before.summaries) {
    expect(after.owners.has(id)).toBe(true);
    if (person) expect(after.owners.get(id)).not.toBe('');
    expect(after.reviews.get(id)).toEqual(expect.arrayContaining(before.reviews.get(id)!));
  }
}

test(
  'no history of three tablets loses a person, a result or an event, or moves a result unasked',
  { timeout: 600_000 },
  async () => {
    const history = fc.asyncProperty(
      fc.nat(3),
      fc.array(step, { minLength: 30, maxLength: 45 }),
      async (old, steps) => {
        ids.next = 0;
        vi.spyOn(Date, 'now').mockReturnValue(NOW);
        const world = new World();
        await world.begin(old);
        for (const each of steps) await world.act(each);

        // Once each has had the others' backups, all three hold the same.
        const { tablets } = world;
        for (const [from, to] of [
          [0, 1],
          [1, 2],
          [2, 0],
          [0, 1],
          [1, 2],
        ])
          await world.restore(tablets[to], await tablets[from].backUp(), await look(tablets[from]), false);
        const [one, ...others] = await Promise.all(tablets.map(look));
        for (const other of others)
          expect([other.people, other.owners, other.reviews]).toEqual([one.people, one.owners, one.reviews]);
      },
    );
    await fc.assert(history, {
      seed: Number(process.env.DRAGON_HEAD_SEED ?? 12),
      numRuns: Number(process.env.DRAGON_HEAD_RUNS ?? 20),
      endOnFailure: true,
    });
    for (const count of Object.values(met)) expect(count).toBeGreaterThan(0);
    if (process.env.DRAGON_HEAD_RUNS) console.log(met);
  },
);
