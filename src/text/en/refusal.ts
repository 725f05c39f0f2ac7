/** Why some input was refused: one line each, naming the cause. */
export const refusal = {};
