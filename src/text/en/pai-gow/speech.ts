/** What the dealer, the floor and the players say. */
export const speech = {
  'no-more-bets': 'No more bets.',
  'no-dice': 'No dice.',
  floor: 'Floor!',
  number: '{{number}}.',
  push: 'Push.',
  refuseLimits: 'The limits here are {{min, money}} to {{max, money}}.',
  refuseLate: 'Bets are closed. That stays as it was.',
  sorry: 'Sorry, dealer.',
  void: 'Hold on. This deal is void. I have counted the deck: shuffle and deal again.',
  voidMisdeal: 'A misdeal. You were right to call. This deal is void: shuffle and deal again.',
  voidCount: 'Good catch. This deal is void. I have counted the deck: shuffle and deal again.',
  yours: 'I see it, and you can put that right yourself.',
  nothingWrong: 'I see nothing wrong here. Carry on.',
  coverFirst: 'Put the lid on before you shake.',
};
