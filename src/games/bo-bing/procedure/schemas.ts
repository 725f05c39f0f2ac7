// TEMPORARY
export { houseSchema } from './house';
export { actionSchema } from './phases';
export { scenarioSchema } from './scenario';
