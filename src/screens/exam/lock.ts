import { forgetOnDevice, recallOnDevice, rememberOnDevice } from '../device/kept';

const NAME = 'supervised-sitting';

/** The supervised attempt that every address of the app leads to, until it has been handed back. */
export function lockedSitting(): string | null {
  return recallOnDevice(NAME);
}

export function lockTo(id: string): void {
  rememberOnDevice(NAME, id);
}

export function unlock(): void {
  forgetOnDevice((name) => name === NAME);
}
