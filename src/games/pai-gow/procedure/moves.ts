// TEMPORARY
export { CALLS, type Call } from './phase';
export type { MoveOf, PaiGowMove } from './phases';
export type { SideBet } from './side-bets';
