/** Whether the browser has promised not to clear the records by itself. Plain http has no `navigator.storage`. */
async function isPersistent(): Promise<boolean> {
  const { storage, standalone } = navigator as { storage?: Partial<StorageManager>; standalone?: boolean };
  // Safari does not clear the storage of an app on the Home Screen.
  return standalone === true || ((await storage?.persisted?.().catch(() => false)) ?? false);
}

export async function askToPersist(): Promise<boolean> {
  const { storage } = navigator as { storage?: Partial<StorageManager> };
  await storage?.persist?.().catch(() => false);
  return isPersistent();
}
