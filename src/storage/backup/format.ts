export const BACKUP_FORMAT = 'dragon-head/backup';
export const BACKUP_VERSION = 4;

/** The size of the unpacked JSON. 10,000 exam results of 40 kB take 400 MB. */
export const MAX_BACKUP_MEGABYTES = 500;
export const MAX_BACKUP_RECORDS = 2_000_000;
export const MAX_BACKUP_CHOICES = 20_000;
