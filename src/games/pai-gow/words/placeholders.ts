// Placeholders in the coach's lines. They name facts and keys, so they are the same in every language.
export const SEAT = '{{place, word(in: paiGow.place)}}';
export const STACK = '{{slot, word(in: paiGow.slot)}}';
export const MOVES = '{{moves, word(in: paiGow.move)}}';
export const RUN = '{{run, word(in: paiGow.run)}}';
export const DIRECTION = '{{direction, word(in: paiGow.direction)}}';
export const RATE = '{{rounding, word(in: paiGow.rate)}}';
export const BOX = '{{slot, word(in: paiGow.advice.box)}}';
export const RIVAL = '{{bank, word(in: paiGow.advice.rival)}}';
export const LOSERS = '{{bank, word(in: paiGow.advice.losers)}}';
export const RULE = '{{rule, word(in: paiGow.ruleName)}}';
