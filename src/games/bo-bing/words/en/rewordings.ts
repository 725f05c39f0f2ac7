import { addWords, type WordFile } from '../../../../i18n';

/** Replacements for the shared sentences that speak of dealers and rounds. Bo Bing has a referee and games. */
export const rewordings = {
  game: {
    'bo-bing': {
      says: {
        roundTakenOver: 'Game {{number}}, taken over',
        card: {
          watched: 'A perfect game',
          notKept: 'A watched game is not kept among your scores.',
          clean: 'A clean game',
          next: 'Next game',
          again: 'Same game again',
          link: 'Link to this game',
          linkAbout: 'It opens the same dice and players on any device.',
          saveFile: 'Save game file',
        },
        nudge: {
          guided: {
            reason: 'That is how it goes. Now take the table yourself, with a coach beside you.',
            label: 'Referee it, guided',
          },
          practice: { reason: 'You are ready to referee without the coach.' },
        },
        houses: {
          noneYet:
            'To enter your own table’s rules, pick the nearest house below and choose Copy and edit. Or import a house that someone has sent you.',
          edit: { newName: 'My table' },
        },
        learn: {
          course: { about: '{{done}} of {{of}} lessons done. Each is played at the table. Your rules: {{house}}.' },
          lesson: { courseDone: 'That was the last lesson. Drills and Practice games take you the rest of the way.' },
          today: {
            practice: 'Practice games',
            practiceAbout: 'The course is done, and nothing is due. Referee whole games with no prompts.',
            deal: 'Referee a Practice game',
          },
          progress: {
            about: 'Worked out from your lessons, drills and finished games on this device.',
            accuracyAbout: 'The share of steps that you got right with no coach, on each day that you refereed.',
            noData: 'Nothing to draw yet. This fills in as you referee without the coach.',
          },
          ready: {
            rounds: {
              name: 'Games',
              basis:
                'Your last {{rounds}} full Practice games each scored {{score}} or more. A game taken over does not count.',
            },
          },
          drills: { oneSkillAbout: 'One step of the game, again and again.' },
          drill: { par: 'By our own estimate, a referee who is ready takes about {{seconds}} s an item.' },
          book: { about: 'Your rules: {{house}}. Customs differ, so agree on them before a real game.' },
        },
      },
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/bo-bing/rewordings': WordFile<'', typeof rewordings>;
  }
}
addWords('games/bo-bing/rewordings', '', rewordings);
