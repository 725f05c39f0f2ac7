import { createContext } from 'preact';
import type { Game } from '../engine/game';
import type { Round } from '../engine/round';

/** The round whose marks are on the screen. Some likely mistakes can be told only from how its table stood. */
export const MarkedRound = createContext<{ readonly game: Game; readonly round: Round } | null>(null);
