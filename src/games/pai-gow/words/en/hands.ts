import { addWords, type WordFile } from '../../../../i18n';

const HOLD =
  'Hold the deck face down on the table. Put your thumbs on the near side, and your fingers on the far side.';
const SQUARE = 'Press the sides and the ends until the deck is neat.';

/** A caption for each stage of each move that the dealer's hands show. */
export const hands = {
  picture: 'A dealer’s two hands and the cards, as the dealer sees them',
  play: 'Play',
  pause: 'Pause',
  back: 'One stage back',
  forward: 'One stage on',
  stage: '{{stage}}/{{of}}',
  riffle: {
    '1': HOLD,
    '2': 'Take the top half with your right hand. Put it beside the other half.',
    '3': 'Turn the halves until their near corners almost touch. Keep a finger on top of each.',
    '4': 'Lift those corners with your thumbs. Lift only a little, so that no card can be seen.',
    '5': 'Move the corners together. Let the cards fall from both thumbs, so that they mix.',
    '6': 'Push the two halves into each other. Keep them flat on the table.',
    '7': SQUARE,
  },
  strip: {
    '1': HOLD,
    '2': 'Move the deck forward with your right hand. Keep it low and level.',
    '3': 'Pull a few cards off the top with your left hand. Put them down near you.',
    '4': 'Pull off a few more, and put them on the new pile. Do this until only a few are left.',
    '5': 'Put the last cards on top with your right hand.',
    '6': SQUARE,
  },
  box: {
    '1': HOLD,
    '2': 'Take the top quarter with your right hand. Put it down in front of the deck.',
    '3': 'Put the second quarter on top of the first.',
    '4': 'Put the third quarter on top of those.',
    '5': 'Put the last quarter on top. The four parts are now in the opposite order.',
    '6': SQUARE,
  },
  wash: {
    '1': 'Spread all the cards face down on the table, with both hands flat.',
    '2': 'Move both hands in circles, so that the cards slide over each other. Count slowly to seven.',
    '3': 'Push the cards together into one pile. Keep them face down.',
    '4': SQUARE,
  },
  cut: {
    '1': 'Put the cut card in front of the deck. It is a plain plastic card that hides the bottom card.',
    '2': 'Take your left hand away. A cut is made with one hand.',
    '3': 'Lift about half of the deck. Move it straight forward, onto the cut card.',
    '4': 'Put the other half on top, with the same hand.',
    '5': SQUARE,
  },
  spread: {
    '1': 'Put the cards that are left face down on the table.',
    '2': 'Press lightly on the top card. Slide your fingers to the right, until every card shows.',
    '3': 'Take your hands away, and count. There must be four cards.',
    '4': 'Push the four cards together. Put them face down in the discard holder.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/hands': WordFile<'paiGow.hands', typeof hands>;
  }
}
addWords('games/pai-gow/hands', 'paiGow.hands', hands);
