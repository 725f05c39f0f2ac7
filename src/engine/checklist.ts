import type { Advice } from './game';
import type { Severity } from './mark';
import type { Phrase } from './phrase';

/** The step, and the competence, of the slips that only a person can see. */
export const HAND_SKILL = 'hand-skill';

/** Their ids are stored in observed tests: never rename one. */
const HAND_SKILLS = {
  flash: 'major',
  'dice-handled': 'major',
  'hands-not-cleared': 'major',
  unguarded: 'major',
  fumble: 'minor',
  'chips-not-proved': 'minor',
  voice: 'minor',
  slow: 'minor',
} as const satisfies Record<string, Severity>;

/** A slip that an observer can tap. It holds all that a grade needs, so that a stored test never changes its grade. */
export interface ListedSlip {
  readonly step: string;
  /** The id of a mark, or of a hand skill. */
  readonly mark: string;
  /** The variant of the mark's title, or empty. */
  readonly case: string;
  readonly severity: Severity;
  /** Both are empty for a slip that does not count. */
  readonly criterion: string;
  readonly competence: string;
  /** The mark serves several criteria, so its title alone does not tell this slip from the others. */
  readonly shared: boolean;
}

export interface ChecklistStep {
  readonly id: string;
  /** What the house requires at this step. */
  readonly lines: readonly Phrase[];
  readonly slips: readonly ListedSlip[];
}

/** A mark, or one way of earning it. What is left out is as the mark declares it. */
export type SlipEntry<MarkId extends string, CriterionId extends string = string> =
  | MarkId
  | false
  | {
      readonly mark: MarkId;
      readonly case?: string;
      readonly severity?: Severity;
      readonly criterion?: CriterionId;
      readonly shared?: true;
    };

interface ChecklistSource<House, MarkId extends string> {
  readonly house: House;
  readonly marks: Readonly<Record<MarkId, { readonly severity: Severity; readonly criterion: string | null }>>;
  readonly criteria: Readonly<Record<string, { readonly competence: string; usedIn?(house: House): boolean }>>;
  readonly lines: readonly Advice[];
  /** The slips at each step, in the order of a round. */
  readonly steps: Readonly<Partial<Record<string, readonly SlipEntry<NoInfer<MarkId>>[]>>>;
  readonly handSkills: readonly (keyof typeof HAND_SKILLS)[];
}

function handSkill(mark: keyof typeof HAND_SKILLS): ListedSlip {
  const severity = HAND_SKILLS[mark];
  const [criterion, competence] = severity === 'minor' ? ['', ''] : [mark, HAND_SKILL];
  return { step: HAND_SKILL, mark, case: '', severity, criterion, competence, shared: false };
}

/** Leaves out the slips whose criterion this house does not use, and then the steps that have no slips. */
export function buildChecklist<House, MarkId extends string>(source: ChecklistSource<House, MarkId>): ChecklistStep[] {
  const { house, marks, criteria, lines, steps, handSkills } = source;
  const listed = (step: string, entry: SlipEntry<MarkId>): ListedSlip[] => {
    if (entry === false) return [];
    const given = typeof entry === 'string' ? { mark: entry } : entry;
    const { mark, severity, criterion, case: variant = '', shared = false } = { ...marks[given.mark], ...given };
    const rule = criteria[criterion ?? ''];
    if (rule?.usedIn?.(house) === false) return [];
    const counted = severity !== 'minor' && rule && criterion ? { criterion, competence: rule.competence } : undefined;
    return [{ step, mark, case: variant, severity, shared, criterion: '', competence: '', ...counted }];
  };
  const procedure = Object.entries(steps).map(([id, entries = []]) => ({
    id,
    lines: lines.filter(({ step }) => step === id),
    slips: entries.flatMap((entry) => listed(id, entry)),
  }));
  return [
    ...procedure.filter(({ slips }) => slips.length > 0),
    { id: HAND_SKILL, lines: [], slips: handSkills.map(handSkill) },
  ];
}
