import { expect, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { unfold } from './folds';
import { openFromMore } from './home';

export const PIN = '2468';

export interface Upload {
  readonly name: string;
  readonly mimeType: string;
  readonly buffer: Buffer;
}

export function upload(name: string, contents: string | Buffer): Upload {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) };
}

/** Works the supervisor's screens by touch. */
export class Supervisor {
  /** The recovery code that was shown with the PIN last chosen. */
  code = '';

  constructor(readonly page: Page) {}

  /** Comes in from the home screen of a fresh device, and chooses a PIN. */
  static async arrive(page: Page): Promise<Supervisor> {
    const supervisor = new Supervisor(page);
    await page.goto('./?renderer=canvas&animate=0');
    await openFromMore(page, 'supervisor');
    await supervisor.choosePin();
    return supervisor;
  }

  /** Fills in the form that sets a PIN, and waits until it is stored. */
  async choosePin(pin = PIN): Promise<void> {
    await this.page.locator('[name=again]').fill(pin);
    this.code = (await this.page.locator('[data-recovery-code]').allTextContents()).join();
    await this.unlock(pin);
    await this.page.locator('[name=again]').waitFor({ state: 'detached' });
  }

  async giveCode(code = this.code): Promise<void> {
    await this.page.locator('[name=code]').fill(code);
    await this.page.locator('[data-pin-submit]').tap();
  }

  async unlock(pin = PIN): Promise<void> {
    await this.page.locator('[name=pin]').fill(pin);
    await this.page.locator('[data-pin-submit]').tap();
  }

  /** Taps the way to a page, and waits for it. */
  async open(page: string): Promise<void> {
    const before = await this.page.locator('.supervisor').elementHandle();
    await this.page.locator(`[data-go="supervisor/${page}"]`).first().tap();
    await before?.waitForElementState('hidden');
    await this.page.locator('.supervisor').waitFor();
  }

  async do(action: string): Promise<void> {
    await this.page.locator(`[data-do=${action}]:visible`).first().tap();
  }

  rows(table: string): Locator {
    return this.page.locator(`[data-table=${table}] tbody tr`);
  }

  async choose(files: Upload | Upload[]): Promise<void> {
    await this.page.locator('input[type=file]').setInputFiles(files);
  }

  async download(action: string): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.do(action)]);
    return readFile(await download.path());
  }

  async addPeople(cells: string): Promise<void> {
    await this.open('import');
    await this.page.locator('[name=cells]').fill(cells);
    await this.do('add');
    await expect(this.rows('roster').first()).toBeVisible();
  }

  /** Saves an exam of two house-way hands, from the form that is open. */
  async saveTinyExam(): Promise<void> {
    await unfold(this.page, 'counts');
    for (const [kind, count] of Object.entries({ hand: 0, machine: 0, banked: 0, hands: 2 }))
      await this.page.locator(`[name="counts.${kind}"]`).fill(String(count));
    await this.do('save');
    await this.page.locator('[data-link]').waitFor();
  }
}
