import type { ComponentChildren, ComponentType } from 'preact';
import type { Identity } from '../../../certify/people/identity';
import type { Person } from '../../../certify/people/person';
import type { CertifyRecords, RecordLists } from '../../../certify/records/records';
import type { GameDefinition } from '../../../engine/game-definition';
import type { GameUi } from '../../../game-api/game-ui';
import type { RoundUi } from '../../../game-api/round-ui';
import { findGame } from '../../../play/round-link';
import type { LibraryHouse } from '../../houses/house-library';

export interface FrameProps {
  readonly data: SupervisorData;
  readonly tab: 'roster' | 'exams' | 'results' | 'observed' | 'class' | 'about';
  readonly title?: string;
  readonly actions?: ComponentChildren;
  readonly failure?: string | null;
  readonly children: ComponentChildren;
}

type Someone = Person | Identity;

/** What a school adds to these pages. It is handed in, so that a device with no school loads none of it. */
export interface SchoolParts {
  readonly Frame: ComponentType<FrameProps>;
  /** The name of the account, which goes on every sign-off. */
  readonly signer: string;
  readonly readOnly: boolean;
  readonly isOneself: (someone: Someone) => boolean;
  /** Where tablets reach the school, if they can. */
  readonly origin: string | undefined;
  /** The names of a person's group and language. */
  readonly placementOf: (person: Person) => readonly string[];
  /** Shows them, and changes them. */
  readonly Placement: ComponentType<{ person: Person; look?: string }>;
  /** Leads to what the rest of the school has about a person. */
  readonly PersonTabs: ComponentType<{ person: string }>;
  /** Chooses the group that newcomers are put in. */
  readonly NewcomerGroup: ComponentType;
  /** What the school knows of how a result was sat. */
  readonly ResultNote: ComponentType<{ result: string }>;
  readonly publishedHouses: (game: GameUi) => Promise<LibraryHouse[]>;
}

/** What every one of the supervisor's pages is given. */
export interface SupervisorData extends RecordLists {
  readonly records: CertifyRecords;
  /** The first part of every page's path. */
  readonly root: 'supervisor' | 'school';
  readonly school?: SchoolParts;
  readonly games: readonly GameUi[];
  /** Whether anything has changed since the last backup. */
  readonly backupDue: boolean;
}

export function mayChange({ school }: SupervisorData): boolean {
  return !school?.readOnly;
}

/** At a school, no one decides on their own records. */
export function mayDecide(data: SupervisorData, ...about: (Someone | undefined)[]): boolean {
  return mayChange(data) && !about.some((someone) => someone && data.school?.isOneself(someone));
}

export interface ExaminedGame {
  readonly gameUi: GameUi;
  readonly roundUi: RoundUi;
  readonly definition: GameDefinition;
}

export async function loadGame(games: readonly GameUi[], id: string): Promise<ExaminedGame> {
  const gameUi = findGame(games, id);
  // The learning part is loaded for its words, which name the skills.
  const [roundUi, definition] = await Promise.all([gameUi.loadRound(), gameUi.loadDefinition(), gameUi.loadLearning()]);
  return { gameUi, roundUi, definition };
}

/** The games that this supervisor has exams, results or observed tests for. With none, it is the first game. */
export function gamesInUse({ games, exams, summaries, observedTests }: SupervisorData): string[] {
  const used = new Set([
    ...exams.map(({ exam }) => exam.game),
    ...[...summaries, ...observedTests].map(({ game }) => game),
  ]);
  const ids = games.map(({ id }) => id);
  return ids.some((id) => used.has(id)) ? ids.filter((id) => used.has(id)) : ids.slice(0, 1);
}
