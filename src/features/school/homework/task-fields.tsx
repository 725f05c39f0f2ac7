import type { VNode } from 'preact';
import { groupBy } from '../../../formats/group-by';
import { say, t } from '../../../i18n';
import { MAX_ROUNDS, SHIFT_MINUTES, type AskedTask, type Assignment } from '../../../school/homework/assignment';
import type { Offer } from '../../../school/homework/offer';
import { Checkbox, toggled } from '../../../ui/controls';
import { RadioGroup, Select } from '../../../ui/fields';
import type { CourseWords } from '../../homework/task-words';

const KINDS = ['lessons', 'drills', 'rounds', 'shift'] as const;
const MODES = ['guided', 'practice'] as const;
/** 0 is any score. */
const LEAST_SCORES = [0, 70, 80, 85, 90, 95, 100];

/** What the form holds for each kind of homework. Only the chosen kind is set. */
export interface Draft {
  readonly kind: (typeof KINDS)[number];
  readonly lessons: readonly string[];
  readonly drills: readonly string[];
  /** Empty for none. */
  readonly skill: string;
  /** Drills come after those of their lessons that the group has not been set. */
  readonly withLessons: boolean;
  readonly count: number;
  readonly least: number;
  readonly realChips: boolean;
  readonly mode: (typeof MODES)[number];
  readonly minutes: (typeof SHIFT_MINUTES)[number];
}

function lessonsIn(set: readonly Assignment[]): string[] {
  return set.flatMap(({ tasks }) => tasks.flatMap((task) => (task.kind === 'lesson' ? task.lesson : [])));
}

/** It starts with the first lesson that the group has not been set. */
export function firstDraft(offer: Offer, set: readonly Assignment[]): Draft {
  const before = lessonsIn(set);
  const lessons = offer.lessons
    .map(({ id }) => id)
    .filter((id) => !before.includes(id))
    .slice(0, 1);
  return {
    kind: 'lessons',
    lessons,
    drills: [],
    skill: '',
    withLessons: true,
    count: 3,
    least: 0,
    realChips: false,
    mode: 'practice',
    minutes: SHIFT_MINUTES[0],
  };
}

/** The lessons that teach the chosen drills, and that the group has not been set. */
function untaught(offer: Offer, set: readonly Assignment[], { drills, skill }: Draft): string[] {
  const skills = [skill, ...offer.drills.flatMap((drill) => (drills.includes(drill.id) ? drill.skills : []))];
  const needed = offer.skills.filter(({ id }) => skills.includes(id)).map(({ lesson }) => lesson);
  const before = lessonsIn(set);
  return offer.lessons.map(({ id }) => id).filter((id) => needed.includes(id) && !before.includes(id));
}

/** Lessons and drills come in the course's order, whatever order they were ticked in. */
export function tasksOf(offer: Offer, set: readonly Assignment[], draft: Draft): AskedTask[] {
  const { kind, lessons, drills, skill, withLessons, count, least, realChips, mode, minutes } = draft;
  switch (kind) {
    case 'lessons':
      return offer.lessons.filter(({ id }) => lessons.includes(id)).map(({ id }) => ({ kind: 'lesson', lesson: id }));
    case 'drills':
      return [
        ...(withLessons ? untaught(offer, set, draft) : []).map((lesson) => ({ kind: 'lesson', lesson }) as const),
        ...offer.drills
          .filter(({ id }) => drills.includes(id))
          .map(({ id }) => ({ kind: 'drill', drill: id }) as const),
        ...(skill ? [{ kind: 'skill', skill } as const] : []),
      ];
    case 'rounds':
      return [
        { kind, count, mode, ...(mode === 'practice' && least > 0 && { least }), ...(realChips && { chips: 'real' }) },
      ];
    case 'shift':
      return [{ kind, minutes, mode }];
  }
}

interface FieldsProps {
  readonly words: CourseWords;
  readonly offer: Offer;
  /** What the whole group has already been set in this game. */
  readonly set: readonly Assignment[];
  readonly draft: Draft;
  /** About how many minutes some work takes. */
  readonly estimate: (tasks: readonly AskedTask[]) => number;
  readonly change: (changes: Partial<Draft>) => void;
}

function LessonFields({ words, offer, set, draft, estimate, change }: FieldsProps): VNode {
  const before = lessonsIn(set);
  const { lessons: suggested } = firstDraft(offer, set);
  return (
    <div class="homework-units">
      {[...groupBy(offer.lessons, ({ unit }) => unit)].map(([unit, lessons]) => {
        const ticked = lessons.filter(({ id }) => draft.lessons.includes(id)).length;
        return (
          <details key={unit} class="homework-fold" open={lessons.some(({ id }) => suggested.includes(id))}>
            <summary>
              {words.text(`unit.${unit}`)}
              {ticked > 0 && <span>{t('setHomework.new.ticked', { number: ticked })}</span>}
            </summary>
            <div class="ticks">
              {lessons.map(({ id }) => (
                <Checkbox
                  key={id}
                  name={`lesson-${id}`}
                  checked={draft.lessons.includes(id)}
                  onChange={(on) => change({ lessons: toggled(draft.lessons, id, on) })}
                >
                  {words.text(`lesson.${id}.title`)}{' '}
                  <small class="quiet">
                    {t('setHomework.new.short', { minutes: estimate([{ kind: 'lesson', lesson: id }]) })}
                    {before.includes(id) && t('dot') + t('setHomework.new.setBefore')}
                  </small>
                </Checkbox>
              ))}
            </div>
          </details>
        );
      })}
    </div>
  );
}

function DrillFields({ words, offer, set, draft, estimate, change }: FieldsProps): VNode {
  const lessons = untaught(offer, set, draft).map((id) => words.text(`lesson.${id}.title`));
  const nameOf = (id: string): string => {
    const skill = offer.skills.find((each) => each.id === id);
    return skill ? say(skill.name) : t('setHomework.new.noSkill');
  };
  return (
    <>
      <div class="ticks">
        {offer.drills.map(({ id }) => (
          <Checkbox
            key={id}
            name={`drill-${id}`}
            checked={draft.drills.includes(id)}
            onChange={(on) => change({ drills: toggled(draft.drills, id, on) })}
          >
            {words.text(`drill.${id}.title`)}{' '}
            <small class="quiet">
              {t('setHomework.new.short', { minutes: estimate([{ kind: 'drill', drill: id }]) })}
            </small>
          </Checkbox>
        ))}
      </div>
      <Select
        name="skill"
        label={t('setHomework.new.skill')}
        value={draft.skill}
        values={['', ...offer.skills.map(({ id }) => id)]}
        words={nameOf}
        onChange={(skill) => change({ skill })}
      />
      {lessons.length > 0 && (
        <div class="notice tall" data-untaught>
          <p>{t('setHomework.new.untaught', { lessons: lessons.join(t('dot')) })}</p>
          <Checkbox name="with-lessons" checked={draft.withLessons} onChange={(withLessons) => change({ withLessons })}>
            {t('setHomework.new.withLessons')}
          </Checkbox>
        </div>
      )}
    </>
  );
}

function TableFields({ offer, draft, change }: FieldsProps): VNode {
  const rounds = draft.kind === 'rounds';
  return (
    <div class="fields">
      {rounds ? (
        <Select
          name="count"
          label={t('setHomework.new.count')}
          value={draft.count}
          values={Array.from({ length: MAX_ROUNDS }, (_, index) => index + 1)}
          words={(count) => t('homework.task.rounds', { count })}
          onChange={(count) => change({ count })}
        />
      ) : (
        <RadioGroup
          name="minutes"
          label={t('setHomework.new.minutes')}
          value={draft.minutes}
          values={SHIFT_MINUTES}
          words={String}
          onChange={(minutes) => change({ minutes })}
        />
      )}
      <RadioGroup
        name="mode"
        label={t('setHomework.new.mode')}
        value={draft.mode}
        values={MODES}
        words={(mode) => t(`homework.terms.${mode}`)}
        onChange={(mode) => change({ mode })}
      />
      {rounds && draft.mode === 'practice' && (
        <Select
          name="least"
          label={t('setHomework.new.least')}
          value={draft.least}
          values={LEAST_SCORES}
          words={(least) => (least > 0 ? t('homework.terms.least', { least }) : t('setHomework.new.anyScore'))}
          onChange={(least) => change({ least })}
        />
      )}
      {rounds && offer.realChips && (
        <Checkbox name="real-chips" checked={draft.realChips} onChange={(realChips) => change({ realChips })}>
          {t('homework.terms.realChips')}
        </Checkbox>
      )}
    </div>
  );
}

const FIELDS = { lessons: LessonFields, drills: DrillFields, rounds: TableFields, shift: TableFields };

/** The choice of work. It offers only what the group's house has. */
export function TaskFields(props: FieldsProps): VNode {
  const { offer, draft, change } = props;
  const Fields = FIELDS[draft.kind];
  return (
    <>
      <RadioGroup
        name="kind"
        label={t('setHomework.new.kind')}
        value={draft.kind}
        values={KINDS.filter((kind) => kind !== 'shift' || offer.shift)}
        words={(kind) => t(`setHomework.kind.${kind}`)}
        onChange={(kind) => change({ kind })}
      />
      <Fields {...props} />
    </>
  );
}
