import type { VNode } from 'preact';
import { unpackHouse } from '../../../formats/packed-house';
import type { GameUi } from '../../../game-api/game-ui';
import { t, tDynamic } from '../../../i18n';
import { LANGUAGE_NAMES } from '../../../i18n/languages';
import type { GroupName, StaffSession } from '../../../school/api/session';
import { listHouses } from '../../../school/homework/house-routes';
import { isOneself } from '../../../school/records/own-records';
import { call } from '../../../storage/school/client';
import type { SchoolRecordLists } from '../../../storage/school/school-records';
import { Select } from '../../../ui/fields';
import type { LibraryHouse } from '../../houses/house-library';
import type { SchoolParts } from '../../supervisor/shared/supervisor-data';
import { publicOrigins } from '../access/addresses';
import { RoomRecord } from '../room/room-record';
import { NoGroup } from '../shell/no-group';
import { mayChange } from '../shell/page-props';
import { PersonTabs } from '../shell/person-tabs';
import { useStaff } from '../shell/staff-context';
import { groupNameOf, PlacementButton } from './placement';
import { RecordsFrame } from './records-frame';

function NewcomerGroup(): VNode {
  const { staff, group, chooseGroup } = useStaff();
  if (!group) return <NoGroup />;
  return (
    <div class="form-section">
      <Select
        name="group"
        label={t('schoolRecords.addTo')}
        value={group.id}
        values={staff.groups.map(({ id }) => id)}
        words={(id) => groupNameOf(staff, id)}
        onChange={chooseGroup}
      />
    </div>
  );
}

/** The chosen group's house comes first. A group that has chosen none deals in the game's default. */
async function publishedHouses(gameUi: GameUi, group: GroupName | undefined): Promise<LibraryHouse[]> {
  const [all, { rules }] = await Promise.all([call(listHouses), gameUi.loadHouses()]);
  const published = all.filter(({ game }) => game === gameUi.id);
  const [standard] = gameUi.houses;
  const first = published.find(({ groups }) => groups.includes(group?.id ?? '')) ?? { id: standard, setting: standard };
  return [first, ...published.filter(({ setting }) => setting !== first.setting)].map(({ id, setting }) => {
    const builtIn = Object.hasOwn(rules.builtIn, setting) ? rules.builtIn[setting] : undefined;
    return builtIn
      ? { id: setting, custom: false, house: { ...builtIn, name: tDynamic(`game.${gameUi.id}.house.${setting}`) } }
      : { id, custom: true, house: unpackHouse(setting, rules) };
  });
}

export function schoolPartsOf(
  staff: StaffSession,
  group: GroupName | undefined,
  lists: SchoolRecordLists,
): SchoolParts {
  const people = new Map(lists.people.map((person) => [person.id, person]));
  return {
    ...{ Frame: RecordsFrame, Placement: PlacementButton, PersonTabs, NewcomerGroup, ResultNote: RoomRecord },
    signer: staff.account.name,
    readOnly: !mayChange(staff),
    isOneself: (someone) => isOneself(staff.account, someone),
    origin: publicOrigins(staff)[0],
    placementOf: ({ id }) => {
      const person = people.get(id);
      return person ? [groupNameOf(staff, person.group), LANGUAGE_NAMES[person.language]] : [];
    },
    publishedHouses: (gameUi) => publishedHouses(gameUi, group),
  };
}
