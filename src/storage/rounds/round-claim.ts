import { readLocal, removeLocal, writeLocal } from '../browser/local-storage';
import { randomId } from '../browser/random-id';

const CHANNEL = 'dragon-head.rounds';

/** A lock that lets only one page save a round. The page that opened the round last holds it. */
export class RoundClaim {
  private readonly token = randomId();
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

  /** A frozen tab may wake and save before it receives the message, so local storage is checked too. */
  get held(): boolean {
    return !this.taken && (readLocal(this.name) ?? this.token) === this.token;
  }

  stopListening(): void {
    this.channel.close();
  }

  /**
   * Call it when the round is finished. The key stays in local storage if an earlier holder may still wake and read it.
   */
  release(): void {
    if (this.first) removeLocal((name) => name === this.name);
  }
}
