import { addWords, type WordFile } from '.';
import { chipRules } from './words/en/chip-rules';

// Import this file for the words of real chips that the games share.
declare module '.' {
  interface WordFiles {
    'i18n/chip-rules': WordFile<'chipRules', typeof chipRules>;
  }
}
addWords('i18n/chip-rules', 'chipRules', chipRules);
