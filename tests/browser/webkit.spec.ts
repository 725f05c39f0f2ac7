import { By, type WebDriver } from 'selenium-webdriver';
import { dealShortRound, hasTaken, type Remote } from './driver/short-round';
import { expect, test } from './support/test';
import { inWebKit } from './support/webkit';

const WAIT_MS = 60_000;

function remote(driver: WebDriver, baseURL = ''): Remote {
  return {
    open: (query) => driver.get(baseURL + query),
    // The driver refuses to measure a thing that lets touches through.
    boxOf: (selector) =>
      driver.wait(
        () =>
          driver.executeScript((wanted) => document.querySelector(wanted)?.getBoundingClientRect().toJSON(), selector),
        WAIT_MS,
      ),
    // WebKitGTK's driver turns a touch into a mouse in any case.
    stroke(path) {
      const [from, ...rest] = path.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y), duration: 0 }));
      const pressed = driver.actions({ async: true }).move(from).press();
      return rest
        .reduce((actions, to) => actions.move(to), pressed)
        .release()
        .perform();
    },
    taken: (actions) => driver.wait(() => driver.executeScript(hasTaken, actions), WAIT_MS),
  };
}

test.skip(process.platform !== 'linux', 'WebKitGTK is made only for Linux.');

test('in WebKit, a round is dealt and kept, and the other tables open', async ({ baseURL }, info) => {
  await inWebKit(info.outputPath('home'), async (driver) => {
    const browser = remote(driver, baseURL);
    expect(await driver.executeScript('return navigator.vendor')).toBe('Apple Computer, Inc.');
    await dealShortRound(browser, 'webkit');
    await driver.navigate().refresh();
    await browser.boxOf('[data-score]');
    expect(await driver.findElement(By.css('[data-score]')).getText()).toBe('100');
    for (const [game, thing] of Object.entries({ 'sic-bo': 'bell', 'bo-bing': 'bowl' })) {
      await browser.open(`?game=${game}&seed=webkit&animate=0`);
      await browser.boxOf(`[data-actions] [data-handle=${thing}]`);
    }
  });
});
