import { addWords, type WordFile } from '../../../../../i18n';

export const shiftRules = {
  screens: {
    shift: {
      tab: 'The shift',
      ours: 'Our reading: {{part}}',
      graded: 'A shift is graded by competence. A slip costs no points, but a habit fails.',
    },
  },
};

declare module '../../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/shift/rules': WordFile<'paiGow', typeof shiftRules>;
  }
}
addWords('games/pai-gow/shift/rules', 'paiGow', shiftRules);
