let plain = false;

/** Affects only the tables that are opened after this call. */
export function setPlainCards(on: boolean): void {
  plain = on;
}

/** Whether this device keeps large, plain faces at a table that has casino cards. */
export function wantsPlainCards(): boolean {
  return plain;
}
