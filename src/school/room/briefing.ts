export interface SittingBriefing {
  readonly id: string;
}
