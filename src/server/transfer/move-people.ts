import { plainWords, rosterKeyOf, sameName, tidy, type Identity } from '../../certify/people/identity';
import { applyPersonChange } from '../../certify/people/person';
import { matchCandidate, suggestionsFor } from '../../certify/records/match-candidate';
import { InputError } from '../../engine/input-error';
import { groupBy } from '../../formats/group-by';
import type { TabletPerson } from '../../school/transfer/routes';
import type { Db } from '../database/tables';
import { mayReach, type StaffCaller } from '../core/caller';
import { addPerson } from '../core/people';
import { isOneself } from '../../school/records/own-records';
import { loadPerson, loadPersonRecord, savePersonRecord } from '../records/stored-people';

/** One request to move in, inside its transaction. */
export interface Move {
  readonly db: Db;
  readonly caller: StaffCaller;
  readonly group: string;
  readonly now: number;
}

interface Line extends Identity {
  readonly id: string;
}

/** Names that `sameName` accepts have the same letters, so only those need to be compared. */
function lettersOf({ name }: Identity): string {
  return plainWords(name).join('').split('').sort().join('');
}

/** Finds who each line of a tablet's roster is at the school, or adds them to the group. */
export class RosterMover {
  private byLetters: Map<string, Line[]> | undefined;

  constructor(private readonly move: Move) {}

  /** Throws an InputError, having changed nothing, if it cannot tell who they are or they are out of reach. */
  async place(given: TabletPerson): Promise<{ id: string; added: boolean }> {
    const { db, group, now } = this.move;
    const person = { ...given, name: tidy(given.name), badge: tidy(given.badge) };
    if (!person.name) throw new InputError('moveUnreadable');
    const earlier = await this.movedEarlier(person);
    if (earlier) return { id: earlier, added: false };
    const known = (await this.holderOfBadge(person)) ?? (await this.namesakeInGroup(person));
    const { name, badge } = person;
    const id = known ?? (await addPerson(db, { name, badge, group }, now));
    await db
      .insertInto('moved_people')
      .values([...new Set(person.ids)].map((tablet_id) => ({ tablet_id, person_id: id })))
      .execute();
    return { id, added: !known };
  }

  private async movedEarlier({ ids }: TabletPerson): Promise<string | undefined> {
    const { db, caller } = this.move;
    const row = await db
      .selectFrom('moved_people')
      .select('person_id')
      .where('tablet_id', 'in', ids)
      .executeTakeFirst();
    const person = row && (await loadPerson(db, row.person_id));
    if (person && !mayReach(caller, person)) throw new InputError('moveOtherGroup');
    return person?.id;
  }

  /** A badge is one person's in the whole school. */
  private async holderOfBadge(person: TabletPerson): Promise<string | undefined> {
    if (!person.badge) return undefined;
    const holder = await this.move.db
      .selectFrom('people')
      .select(['id', 'name', 'badge', 'group_id as group'])
      .where('roster_key', '=', rosterKeyOf(person))
      .whereRef('id', '=', 'main_id')
      .executeTakeFirst();
    if (!holder) return undefined;
    if (!mayReach(this.move.caller, holder)) throw new InputError('moveOtherGroup');
    if (suggestionsFor({ name: person.name, badge: '' }, [holder]).length === 0)
      throw new InputError('moveBadgeTaken', { name: holder.name });
    return holder.id;
  }

  private async namesakeInGroup(person: TabletPerson): Promise<string | undefined> {
    const { db, caller, group, now } = this.move;
    const lines = db.selectFrom('people').select(['id', 'name', 'badge']).where('group_id', '=', group);
    this.byLetters ??= groupBy(await lines.whereRef('id', '=', 'main_id').execute(), lettersOf);
    const namesakes = (this.byLetters.get(lettersOf(person)) ?? []).filter(({ name }) => sameName(name, person.name));
    const match = person.namesake ? 'unsure' : matchCandidate(person, namesakes);
    if (typeof match === 'string') {
      // With different badges, two people of one name are known to be two people.
      const rivals = namesakes.filter(({ badge }) => !badge || !(person.badge || person.namesake));
      if (rivals.length === 0) return undefined;
      // `Li Wei` and `Wei Li` are two people if the tablet has both.
      const same = rivals.filter((rival) => rosterKeyOf(rival) === rosterKeyOf(person));
      if (person.namesake && !person.badge && same.length === 1) return same[0]?.id;
      throw new InputError('moveAmbiguous');
    }
    const record = person.badge && !match.badge ? await loadPersonRecord(db, match.id) : undefined;
    if (record && !isOneself(caller.account, record))
      await savePersonRecord(db, applyPersonChange(record, { kind: 'named', badge: person.badge }, now));
    return match.id;
  }
}
