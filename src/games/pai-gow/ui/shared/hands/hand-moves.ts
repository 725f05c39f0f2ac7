export const HAND_MOVES = ['riffle', 'strip', 'box', 'wash', 'cut', 'spread'] as const;
export type HandMove = (typeof HAND_MOVES)[number];
