export interface HomeworkTables {
  school_houses: {
    id: string;
    game: string;
    name: string;
    /** A built-in house's id, or a packed house. */
    setting: string;
    revision: number;
    updated_at: number;
  };
  /** With no row, the group deals the game in its default house. */
  group_houses: { group_id: string; game: string; house_id: string };
  assignments: {
    id: string;
    group_id: string;
    game: string;
    /** A list of `Task`. */
    tasks: string;
    note: string;
    due: string;
    deadline: number;
    set_at: number;
    /** The list of `Assignment.houses`. */
    houses: string;
    /** 0 if it is only for those in `assignment_people`. */
    whole_group: number;
    plan_id: string | null;
    plan_day: number | null;
    revision: number;
  };
  assignment_people: { assignment_id: string; person_id: string };
  /** It changes with the group's homework and houses, so a check-in reads only this. */
  homework_versions: { group_id: string; version: string };
}

export const HOMEWORK_TABLES = [
  'school_houses',
  'group_houses',
  'assignments',
  'assignment_people',
  'homework_versions',
] as const satisfies (keyof HomeworkTables)[];
