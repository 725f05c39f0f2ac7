import type { Facts } from './phrase';

/** Input that cannot be used. `code` names its words under `refusal` in the text; `facts` fill them in. */
export class InputError extends Error {
  constructor(
    readonly code: string,
    readonly facts: Facts = {},
  ) {
    super(`${code} ${JSON.stringify(facts)}`);
    this.name = 'InputError';
  }
}
