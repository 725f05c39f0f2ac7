const PLACES = /^place-/;
const STACKS = /^stack-/;
const HANDS = /^hand-/;

const SPOKEN_OF: Readonly<Record<string, RegExp>> = {
  limits: /^bet-/,
  head: STACKS,
  tail: STACKS,
  'deliver-first': PLACES,
  'deliver-next': PLACES,
  'banker-foul': HANDS,
  envy: HANDS,
};

/** Whether the hints for a duty ask the dealer to look at this handle, though the move itself does not use it. */
export function hintsSpeakOf(duty: string, handle: string): boolean {
  return SPOKEN_OF[duty]?.test(handle) ?? false;
}
