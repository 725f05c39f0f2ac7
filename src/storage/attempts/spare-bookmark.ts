import type { Candidate } from '../../certify/people/identity';
import { fingerprintOf } from '../../formats/fingerprint';
import { readLocal, removeLocal, writeLocal } from '../browser/local-storage';

const PREFIX = 'spare-bookmark.';
/** The names of the spares, newest first. A device's clock could not be trusted to order them. */
const ORDER = 'spare-bookmarks';
/** The storage belongs to the learning system's site, and a shared computer must not fill it. */
const MAX_SPARES = 100;

/**
 * This device's copy of one student's latest bookmark in one exam, for when the learning system loses a commit. It is
 * in local storage, which can still be written while the window closes.
 */
export class SpareBookmark {
  /** Null if the learning system gives no login, because the student could then be anyone. */
  private readonly name: string | null;
  private listed = false;

  constructor(exam: string, { login }: Candidate) {
    this.name = login ? PREFIX + fingerprintOf({ exam, login }).slice(0, 32) : null;
  }

  read(): string {
    return (this.name && readLocal(this.name)) ?? '';
  }

  write(bookmark: string): void {
    if (!this.name) return;
    if (!this.listed) this.list(this.name);
    writeLocal(this.name, bookmark);
  }

  private list(name: string): void {
    const others = (readLocal(ORDER)?.split(' ') ?? []).filter((each) => each !== name);
    const dropped = others.splice(MAX_SPARES - 1);
    removeLocal((each) => dropped.includes(each));
    writeLocal(ORDER, [name, ...others].join(' '));
    this.listed = true;
  }
}
