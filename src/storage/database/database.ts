import { openDB, type StoreNames } from 'idb';
import { InputError } from '../../engine/input-error';
import { MIGRATIONS, VERSION_WHEN_FULL, type Connection, type Schema } from './migrations';

/** The stores of records. The others belong to the device, so no backup reads or writes them. */
export type StoreName = Exclude<StoreNames<Schema>, 'access' | 'digests' | 'school' | 'undo'>;
export type Watcher = (changed: readonly StoreName[]) => void;

/** Some browsers never answer a request to open, and the round must not wait on them. */
const OPEN_TIMEOUT_MS = 4000;

export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

/** The app's IndexedDB database, opened when it is needed and again whenever the browser has dropped it. */
export class Database {
  private opening: Promise<Connection> | null = null;
  private readonly watchers = new Set<Watcher>();
  private channel: BroadcastChannel | null = null;
  private batches = 0;
  private readonly pendingChanges = new Set<StoreName>();

  constructor(private readonly name: string) {}

  /** `work` may run twice, so it must be safe to repeat. */
  async use<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const opening = this.open();
    const connection = await opening;
    try {
      return await work(connection);
    } catch (error) {
      if (isFull(error) || error instanceof InputError) throw error;
      // Safari closes connections in the background without any event.
      connection.close();
      if (this.opening === opening) this.opening = null;
      return work(await this.open());
    }
  }

  /** Calls `watcher` after changes in this tab and in others. Returns a function that stops watching. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    this.channel ??= new BroadcastChannel(this.name);
    this.channel.onmessage = ({ data }: MessageEvent<StoreName[]>) => this.notifyWatchers(data);
    return () => {
      this.watchers.delete(watcher);
      if (this.watchers.size > 0) return;
      // An open channel would keep the page out of the browser's cache for the Back button.
      this.channel?.close();
      this.channel = null;
    };
  }

  announce(changed: readonly StoreName[]): void {
    for (const name of changed) this.pendingChanges.add(name);
    if (this.batches > 0 || this.pendingChanges.size === 0) return;
    const names = [...this.pendingChanges];
    this.pendingChanges.clear();
    const channel = this.channel ?? new BroadcastChannel(this.name);
    channel.postMessage(names);
    if (channel !== this.channel) channel.close();
    this.notifyWatchers(names);
  }

  /** Delays notifying the watchers until `work` is done. */
  async batch<T>(work: () => Promise<T>): Promise<T> {
    this.batches++;
    try {
      return await work();
    } finally {
      this.batches--;
      this.announce([]);
    }
  }

  private notifyWatchers(changed: readonly StoreName[]): void {
    for (const watcher of this.watchers) watcher(changed);
  }

  private open(): Promise<Connection> {
    this.opening ??= this.connect().catch((error: unknown) => {
      this.opening = null;
      throw error;
    });
    return this.opening;
  }

  private connect(version = MIGRATIONS.length): Promise<Connection> {
    return new Promise((resolve, reject) => {
      let upgrading = false;
      const opened = openDB<Schema>(this.name, version, {
        upgrade(connection, from, _to, transaction) {
          // The browser has answered, and may now need a while to index many rounds.
          clearTimeout(timer);
          upgrading = true;
          transaction.done.catch(() => undefined);
          for (const step of MIGRATIONS.slice(from, version)) step(connection, transaction);
        },
        // Lets a newer release in another tab upgrade the database.
        blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
      });
      const timer = setTimeout(() => reject(new Error('The database did not open.')), OPEN_TIMEOUT_MS);
      const onFailure = (error: Error): void =>
        upgrading && version > VERSION_WHEN_FULL ? resolve(this.connect(VERSION_WHEN_FULL)) : reject(error);
      opened.then(resolve, onFailure).finally(() => clearTimeout(timer));
    });
  }
}

/** Throws a failure of the database as an InputError with this code, and the case `full` if that was the cause. */
export function orInputError<T>(code: string, work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    throw error instanceof InputError ? error : new InputError(code, isFull(error) ? { case: 'full' } : {});
  });
}
