/** Whether a scenario is a shift, or a part of one. A shift is graded by competence, and loses no points for a mark. */
export function isShift(scenario: unknown): boolean {
  return (scenario as { shift?: unknown } | null)?.shift !== undefined;
}
