import { withRealChips } from '../../../engine/course';
import { InputError } from '../../../engine/input-error';
import { pick, shuffled, stream } from '../../../engine/random';
import { t } from '../../../i18n';
import { randomSeed } from '../../../storage/browser/random-id';
import { drawDrill } from '../../../study/daily-plan';
import { DRILL_ITEMS, skillDrillLength } from '../../../study/drill-length';
import { REVIEW_DRILL } from '../../../study/skill-practice';
import { dealNextItem, type ExerciseItem } from '../exercise';
import type { Study } from '../study';

/** A drill, ready to be dealt. */
export interface PreparedDrill {
  readonly id: string;
  readonly title: string;
  /** The instruction, if it is the same for every item. */
  readonly task?: string;
  readonly par?: number;
  readonly items: readonly ExerciseItem[];
}

function withLearnersChips({ usesRealChips }: Study, make: ExerciseItem['make']): ExerciseItem['make'] {
  return usesRealChips ? withRealChips(make) : make;
}

function itemsFor(study: Study, skills: readonly string[]): ExerciseItem[] {
  return skills.flatMap((id) => {
    const skill = study.skill(id);
    return skill ? [{ make: withLearnersChips(study, skill.exercise), skill: id }] : [];
  });
}

/** Draws `DRILL_ITEMS` items. Each one in the pool comes once, if there is room, and the rest are random. */
function drawItems<T>(pool: readonly T[]): T[] {
  const random = stream(randomSeed());
  const each = shuffled(random, [...new Set(pool)]).slice(0, DRILL_ITEMS);
  return shuffled(random, [...each, ...Array.from({ length: DRILL_ITEMS - each.length }, () => pick(random, pool))]);
}

function namedDrill(study: Study, id: string): PreparedDrill {
  if (!study.learning.course.drills.some((each) => each.id === id)) throw new InputError('noScreen');
  const drill = study.drills.find((each) => each.id === id);
  if (!drill) throw new InputError('notInHouse');
  const items = itemsFor(
    study,
    drawDrill(drill.skills, study.knowledge, drill.length ?? DRILL_ITEMS, stream(randomSeed())),
  );
  return {
    id,
    title: study.gameText(`drill.${id}.title`),
    task: study.gameText(`drill.${id}.task`),
    par: drill.par,
    items,
  };
}

function skillDrill(study: Study, id: string): PreparedDrill {
  if (!study.learning.course.skills.some((each) => each.id === id)) throw new InputError('noScreen');
  const sample = dealNextItem(study, itemsFor(study, [id]), 0);
  if (!sample) throw new InputError('notInHouse');
  const length = skillDrillLength(sample.session.game, sample.session.state);
  return { id: `skill/${id}`, title: study.skillName(id), items: Array.from({ length }, () => sample.item) };
}

/** This drill is dealt in the `to` house, and not in the house that the learner has chosen. */
async function differencesDrill(study: Study, fromId: string, toId: string): Promise<PreparedDrill> {
  const [from, to] = [fromId, toId].map((id) => study.houseWithId(id));
  const pool = (await study.learning.differencesInWorker?.(from, to)) ?? study.learning.differences(from, to);
  if (pool.length === 0) throw new InputError('noDifferences');
  const items = drawItems(pool).map((make) => ({ make: withLearnersChips(study, make), house: to }));
  return { id: 'differences', title: t('learn.drills.differences'), items };
}

function detailsDrill(study: Study, details: readonly string[]): PreparedDrill {
  const pool = details.flatMap((detail) => study.learning.exerciseIn?.(detail) ?? []);
  if (pool.length === 0) throw new InputError('noScreen');
  const items = drawItems(pool).map((make) => ({ make: withLearnersChips(study, make) }));
  return { id: 'details', title: study.gameText('heat.title'), items };
}

export function todaysDrill(study: Study): PreparedDrill {
  return { id: REVIEW_DRILL, title: t('learn.today.title'), items: itemsFor(study, study.plan(Date.now()).items) };
}

/** The drill at `<id>`, `skill/<id>`, `details/<one>,<another>` or `differences/<from>/<to>`. */
export async function prepareDrill(
  study: Study,
  [id = '', first = '', second = '']: readonly string[],
): Promise<PreparedDrill> {
  if (id === 'skill') return skillDrill(study, first);
  if (id === 'details') return detailsDrill(study, first.split(','));
  return id === 'differences' ? differencesDrill(study, first, second) : namedDrill(study, id);
}

/** Homework asks for as many items as the learner still has to do. Each item is dealt afresh, so one can come again. */
export function withItems(drill: PreparedDrill, asked: string | null): PreparedDrill {
  const length = Number(asked);
  if (!Number.isInteger(length) || length < 1 || length > DRILL_ITEMS) return drill;
  return {
    ...drill,
    items: Array.from({ length }, () => drill.items)
      .flat()
      .slice(0, length),
  };
}
