// TEMPORARY
export { currentLearner, switchLearner } from './preferences';
