import type { ChipHouse } from '../../engine/chip-house';
import { exercisesOf, type Drill, type Lesson, type MakeExercise, type Skill } from '../../engine/course';
import type { NamedHouse } from '../../engine/house';
import { InputError } from '../../engine/input-error';
import { stream } from '../../engine/random';
import { loadCourse, type GameUi } from '../../game-api/game-ui';
import type { LearningUi } from '../../game-api/learning-ui';
import type { RoundUi } from '../../game-api/round-ui';
import { defaultSettings, houseKey, overridesIn, type Settings } from '../../game-api/settings';
import { say, t, tDynamic } from '../../i18n';
import { rememberChoices, type ListedHouse } from '../../play/learner-choices';
import { currentLearner } from '../../storage/browser/preferences';
import { readHistory } from '../../storage/rounds/read-history';
import type { RoundStore } from '../../storage/rounds/round-store';
import { schoolStamp } from '../../storage/rounds/school-stamp';
import type { History } from '../../study/digest';
import { EVIDENCE_VERSION, type Evidence } from '../../study/evidence';
import { knowledgeOf, type Knowledge, type Practice } from '../../study/knowledge';
import { carryOver, isWorkingOn, lessonProgress, nextLesson } from '../../study/lessons';
import { readinessOf, type Readiness } from '../../study/readiness';
import { planReview, type ReviewPlan } from '../../study/daily-plan';
import { withoutReplaced } from '../../study/unfinished';
import './words/en/learn';

const REAL_CHIPS = { chips: 'real' } as const;
/** A pay in real chips may take a third longer than one with labels. */
const REAL_CHIPS_TIME = 4 / 3;

type CourseOnly = Pick<LearningUi, 'course'>;

/** A study that can choose the next step, but cannot show a lesson or a learner's progress. */
export type BriefStudy = Study<CourseOnly>;

function idsOf(all: readonly { id: string }[]): string[] {
  return all.map(({ id }) => id);
}

/** One learner's progress in one game, with only the lessons, skills and drills that apply in one house. */
export class Study<Learning extends CourseOnly = LearningUi> {
  readonly house: NamedHouse & ChipHouse;
  /** The lesson that was finished on this screen has switched the learner to real chips. */
  justWeaned = false;
  private readonly usable = new Map<MakeExercise<unknown, unknown>, boolean>();
  private cachedKnowledge: Knowledge | null = null;

  private constructor(
    readonly store: RoundStore,
    readonly gameUi: GameUi,
    readonly settings: Settings,
    readonly roundUi: RoundUi,
    readonly learning: Learning,
    readonly houses: readonly ListedHouse[],
    private readonly learner: string,
    private records: Evidence[],
    /** If it is set, `evidence` has been cut down: see `openBriefly`. */
    readonly earlier: Practice | undefined,
  ) {
    this.house = roundUi.setUp(settings).house;
  }

  static open(
    store: RoundStore,
    gameUi: GameUi,
    settings: Settings,
    houses: readonly ListedHouse[] = [],
  ): Promise<Study> {
    const history = store.evidence
      .list(currentLearner(), gameUi.id)
      .then((all) => ({ evidence: withoutReplaced(all) }));
    return Study.load(store, gameUi, settings, houses, history, () => gameUi.loadLearning());
  }

  /**
   * Enough to choose the next step or the next round, and as quick with a long history as with a short one. Its
   * knowledge, lessons, readiness and plans are exact. Its evidence is cut down, so it gives no totals, trends or bests.
   */
  static openBriefly(store: RoundStore, gameUi: GameUi, settings: Settings): Promise<BriefStudy> {
    const history = readHistory(store.evidence, currentLearner(), gameUi.id);
    const loadLearning = async (): Promise<CourseOnly> => ({ course: await loadCourse(gameUi) });
    return Study.load(store, gameUi, settings, [], history, loadLearning, { noShift: true });
  }

  private static async load<Learning extends CourseOnly>(
    store: RoundStore,
    gameUi: GameUi,
    settings: Settings,
    houses: readonly ListedHouse[],
    history: Promise<History>,
    loadLearning: () => Promise<Learning>,
    loading?: Parameters<GameUi['loadRound']>[0],
  ): Promise<Study<Learning>> {
    const learner = currentLearner();
    const [roundUi, { evidence, earlier }] = await Promise.all([gameUi.loadRound(loading), history]);
    const learning = await loadLearning();
    const records = carryOver(learning.course.lessons, evidence);
    return new Study(store, gameUi, settings, roundUi, learning, houses, learner, records, earlier);
  }

  /** The house's name, followed by the learner's overrides. */
  get houseName(): string {
    const { houses, gameUi, settings } = this;
    const changes = overridesIn(gameUi, settings).map(({ name }) =>
      t('learn.override', {
        what: tDynamic(`choice.${name}.label`, {}, gameUi.id),
        value: tDynamic(`choice.${name}.${settings[name]}.name`, {}, gameUi.id),
      }),
    );
    return [houses.find(({ setting }) => setting === settings.house)?.name ?? '', ...changes].join(t('dot'));
  }

  /** The settings of a round that counts towards readiness: Practice, at the game's last stage, with real chips. */
  get readinessSettings(): Settings {
    let settings: Settings = { ...this.settings, ...(this.hasRealChips && REAL_CHIPS), mode: 'practice' };
    for (let stage = this.roundUi.nextStage(settings); stage; stage = this.roundUi.nextStage(settings)) {
      settings = { ...settings, ...stage.changes };
    }
    return settings;
  }

  /** Whether this game's course leads to real chips. */
  get hasRealChips(): boolean {
    return this.learning.course.lessons.some(({ weans }) => weans);
  }

  get usesRealChips(): boolean {
    return this.settings.chips === REAL_CHIPS.chips;
  }

  /** Another house on this device, with no overrides. */
  houseWithId(id: string): unknown {
    const listed = this.houses.find((house) => house.id === id);
    if (!listed) throw new InputError('noHouse');
    return this.roundUi.setUp({ ...defaultSettings(this.gameUi), house: listed.setting }).house;
  }

  get evidence(): readonly Evidence[] {
    return this.records;
  }

  get knowledge(): Knowledge {
    return (this.cachedKnowledge ??= knowledgeOf(this.records, this.earlier));
  }

  /** Leaves out the skills that do not apply in this house, because no review here could deal them. */
  get knowledgeInHouse(): Knowledge {
    return new Map([...this.knowledge].filter(([id]) => this.skill(id)));
  }

  get lessons(): Lesson[] {
    return this.learning.course.lessons.filter((lesson) => {
      const exercises = exercisesOf(lesson);
      return exercises.length === 0 || exercises.some((make) => this.canUse(make));
    });
  }

  get skills(): Skill[] {
    return this.learning.course.skills.filter(({ exercise }) => this.canUse(exercise));
  }

  get drills(): Drill[] {
    return this.learning.course.drills
      .map((drill) => ({ ...drill, skills: drill.skills.filter((id) => this.skill(id)) }))
      .filter(({ skills }) => skills.length > 0)
      .map((drill) =>
        drill.pays && this.usesRealChips
          ? { ...drill, par: Math.round((drill.par * REAL_CHIPS_TIME) / 1000) * 1000 }
          : drill,
      );
  }

  get shiftLessons(): string[] {
    return idsOf(this.lessons.filter(({ ofShift }) => ofShift));
  }

  /** The shift's lessons wait until the learner is ready for the audition, unless they have turned to them. */
  get nextLesson(): string | null {
    const { lessons, shiftLessons, records } = this;
    const withShift = shiftLessons.length > 0 && (isWorkingOn(shiftLessons, records) || this.readiness.ready);
    return nextLesson(idsOf(lessons.filter(({ ofShift }) => withShift || !ofShift)), records);
  }

  get hasWorkedShift(): boolean {
    return this.records.some(({ source, partOf }) => 'shift' in source && partOf === undefined);
  }

  isDone(lesson: string): boolean {
    return lessonProgress(lesson, this.records).done;
  }

  /** The skills that readiness needs. */
  private get roundSkills(): string[] {
    const { shiftLessons } = this;
    return idsOf(this.skills.filter(({ lesson }) => !shiftLessons.includes(lesson)));
  }

  get lessonCount(): { done: number; of: number } {
    const { lessons } = this;
    return { done: lessons.filter(({ id }) => this.isDone(id)).length, of: lessons.length };
  }

  get readiness(): Readiness {
    const { gameUi, settings, lessons, roundSkills, drills } = this;
    const syllabus = {
      house: houseKey(gameUi, settings),
      lessons: idsOf(lessons.filter(({ optional, ofShift }) => !optional && !ofShift)),
      skills: roundSkills,
      drills: drills.filter(({ skills }) => skills.some((id) => roundSkills.includes(id))),
      realChips: this.hasRealChips,
    };
    return readinessOf(syllabus, this.records, this.knowledge);
  }

  plan(now: number): ReviewPlan {
    return planReview(this.knowledge, idsOf(this.skills), this.nextLesson, now, this.roundSkills);
  }

  /** When another skill next comes due. Infinity if none will. */
  nextDueAfter(now: number): number {
    return Math.min(...[...this.knowledgeInHouse.values()].map(({ due }) => due).filter((due) => due > now));
  }

  skill(id: string): Skill | undefined {
    return this.learning.course.skills.find((skill) => skill.id === id && this.canUse(skill.exercise));
  }

  canUse(make: MakeExercise<unknown, unknown>): boolean {
    const usable = this.usable.get(make) ?? make(this.house, stream('usable')) !== null;
    this.usable.set(make, usable);
    return usable;
  }

  /** The text `<words>.<key>` of the game. */
  gameText(key: string): string {
    return tDynamic(`${this.roundUi.procedure.words}.${key}`);
  }

  lessonTitle(id: string): string {
    return this.gameText(`lesson.${id}.title`);
  }

  skillName(id: string): string {
    const skill = this.learning.course.skills.find((each) => each.id === id);
    return skill ? say(skill.name) : id;
  }

  record(result: Pick<Evidence, 'id' | 'partOf' | 'source' | 'coached' | 'uses'>): void {
    const { learner, gameUi } = this;
    const record = {
      version: EVIDENCE_VERSION,
      learner,
      game: gameUi.id,
      at: Date.now(),
      ...schoolStamp(houseKey(gameUi, this.settings)),
      ...result,
    } as const;
    const weaning = this.learning.course.lessons.find(({ id, weans }) => weans && !this.isDone(id));
    this.records = withoutReplaced([...this.records, record]);
    if (weaning && this.isDone(weaning.id)) {
      rememberChoices(gameUi.id, REAL_CHIPS);
      this.justWeaned = true;
    }
    this.cachedKnowledge = null;
    void this.store.evidence.add(record);
  }
}
