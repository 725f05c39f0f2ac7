// TEMPORARY
export { MARKS, type MarkId, type Step } from './phases';
