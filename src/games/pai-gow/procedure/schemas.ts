// TEMPORARY
export { houseSchema, LONGEST_SHUFFLE } from './house';
export { actionSchema } from './phases';
export { scenarioSchema } from './scenario';
