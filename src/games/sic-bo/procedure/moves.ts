// TEMPORARY
export { CALLS, type Call } from './phase';
export type { MoveOf, SicBoMove } from './phases';
