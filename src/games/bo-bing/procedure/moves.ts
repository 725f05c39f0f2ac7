// TEMPORARY
export { CALLS, type Call } from './state';
export type { MoveOf, BoBingMove } from './phases';
