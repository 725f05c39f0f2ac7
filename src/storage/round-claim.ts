import { removeLocal, readLocal, writeLocal } from './local-storage';
import { freshId } from './fresh-id';

const CHANNEL = 'dragon-head.rounds';

/** One page's sole right to save a round. The page that opened the round last has it. */
export class RoundClaim {
  private readonly token = freshId();
  private readonly name: string;
  private readonly channel = new BroadcastChannel(CHANNEL);
  private readonly first: boolean;
  private taken = false;

  constructor(round: string, onLost: () => void) {
    this.name = `round-holder.${round}`;
    this.first = readLocal(this.name) === null;
    writeLocal(this.name, this.token);
    this.channel.postMessage(round);
    this.channel.onmessage = ({ data }: MessageEvent<unknown>): void => {
      if (data !== round) return;
      this.taken = true;
      onLost();
    };
  }

  /** A tab that the browser froze may wake and save before it hears the news, so the device is asked as well. */
  get held(): boolean {
    return !this.taken && (readLocal(this.name) ?? this.token) === this.token;
  }

  stopListening(): void {
    this.channel.close();
  }

  /** For a finished round. The note on the device stays if an earlier holder may yet wake and read it. */
  release(): void {
    if (this.first) removeLocal((name) => name === this.name);
  }
}
