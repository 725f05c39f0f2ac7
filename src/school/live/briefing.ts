export interface RoomRound {
  readonly id: string;
}
