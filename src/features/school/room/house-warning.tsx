import type { VNode } from 'preact';
import type { Exam } from '../../../certify/exam/exam';
import { unpackHouse } from '../../../formats/packed-house';
import { isPacked } from '../../../formats/packed-parts';
import { sameJson } from '../../../formats/same-json';
import type { GameUi } from '../../../game-api/game-ui';
import { t } from '../../../i18n';
import { findGame } from '../../../play/round-link';
import { listHouses } from '../../../school/homework/house-routes';
import { call } from '../../../storage/school/client';
import { useLoaded } from '../../../ui/use-loaded';

interface HouseWarningProps {
  readonly games: readonly GameUi[];
  readonly exam: Exam;
  readonly group: string;
}

/** The name of the group's house, if its rules are not the exam's. */
async function otherHouse({ games, exam, group }: HouseWarningProps): Promise<string | undefined> {
  const [published, { rules }] = await Promise.all([call(listHouses), findGame(games, exam.game).loadHouses()]);
  const chosen = published.find(({ game, groups }) => game === exam.game && groups.includes(group));
  const setting = chosen?.setting ?? Object.keys(rules.builtIn)[0] ?? '';
  const house = isPacked(setting) ? unpackHouse(setting, rules) : rules.builtIn[setting];
  return house && !sameJson({ ...house, name: '' }, { ...exam.house, name: '' }) ? house.name : undefined;
}

/** A dealer who follows the rules that they practised would be marked wrong in another house. */
export function HouseWarning(props: HouseWarningProps): VNode | null {
  const { exam, group } = props;
  const other = useLoaded(() => otherHouse(props), [exam.id, group]);
  if (other.status !== 'ready' || other.value === undefined) return null;
  return (
    <p class="notice" data-other-house>
      {t('room.otherHouse', { exam: exam.house.name, group: other.value })}
    </p>
  );
}
