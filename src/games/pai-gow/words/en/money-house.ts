import { addWords, type WordFile } from '../../../../i18n';

/** The house editor’s words for commission in chips and for a shift. */
export const moneyHouse = {
  house: {
    section: {
      chips: {
        title: 'Real chips',
        about: '$t(chipsForm.about)',
      },
      shift: {
        title: 'A shift',
        about: 'These apply when you work a shift. Houses differ on each, and the usual choices are our own.',
      },
    },
    ways: {
      label: 'How commission is taken',
      note: 'With none ticked, every way is accepted and no player prepays. That is our own rule.',
      deducted: 'Taken out of the pay',
      collected: 'Collected after a full pay, with change',
      prepaid: 'Prepaid by the player, beside the bet',
    },
    field: {
      shift: {
        callFrom: {
          label: 'Call a buy-in from, $',
          fault: 'Use a sum of $0 or more that a table could take.',
        },
        approveFrom: {
          label: 'Wait for the floor from, $',
          fault: '$t(paiGow.house.field.shift.callFrom.fault)',
        },
        roundsAnHour: {
          label: 'Aim, in rounds an hour',
          fault: 'Use a whole number from 10 to 120.',
        },
        approves: {
          label: 'A large buy-in',
          false: 'Needs no answer',
          true: 'Waits for the floor',
        },
        bothSides: {
          label: 'Cash is shown',
          false: 'On one side',
          true: 'On both sides',
        },
        approveColourUp: {
          label: 'A colour-up',
          false: 'Needs no answer',
          true: 'Waits for the floor',
        },
        preshuffled: {
          label: 'A new deck',
          false: 'The dealer checks it',
          true: 'Comes checked and shuffled',
        },
        countAtChange: {
          label: 'When the drop box is changed',
          false: 'No count',
          true: 'Count the rack',
        },
      },
    },
    shiftLine: {
      callFrom: 'Call every buy-in of {{sum, money}} or more.',
      callFrom_none: 'Call every buy-in.',
      approveFrom: 'For a buy-in of {{sum, money}} or more, wait for the floor’s answer.',
      approveFrom_none: 'No buy-in waits for the floor’s answer.',
      bothSides: 'Show cash on both sides.',
      bothSides_none: 'Show cash on one side.',
      approveColourUp: 'Wait for the floor’s answer before you touch a colour-up.',
      approveColourUp_none: 'A colour-up does not wait for the floor’s answer.',
      preshuffled: 'Decks come checked and shuffled.',
      preshuffled_none: 'Check each new deck, faces and backs.',
      countAtChange: 'Count the rack when the drop box is changed.',
      countAtChange_none: 'The rack is not counted when the drop box is changed.',
      roundsAnHour: 'Aim for {{sum}} rounds an hour.',
    },
    shiftHeading: {
      callFrom: 'Calling a buy-in',
      approveFrom: 'A large buy-in',
      bothSides: 'Cash',
      approveColourUp: 'A colour-up',
      preshuffled: 'A new deck',
      countAtChange: 'The drop box',
      roundsAnHour: 'Pace',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/money-house': WordFile<'paiGow', typeof moneyHouse>;
  }
}
addWords('games/pai-gow/money-house', 'paiGow', moneyHouse);
