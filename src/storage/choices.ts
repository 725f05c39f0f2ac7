// TEMPORARY
export { choiceOf, handOverChoices, readChoices, writeChoices, type ChoiceChanges } from './preferences';
