import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { findWebKitDriver, findXvfb } from '../../../.scripts/webkit.js';
import { expect } from './test';

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Playwright drives only its own build of WebKit, so this goes by WebDriver. `home` takes the browser's caches. */
export async function inWebKit(home: string, use: (driver: WebDriver) => Promise<void>): Promise<void> {
  // Xvfb picks a free display, and prints its number once it is ready.
  const screen = spawn(findXvfb() ?? 'Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x960x24']);
  const running = [screen];
  let driver: WebDriver | undefined;
  try {
    await once(screen, 'spawn');
    const [[display], port] = await Promise.all([once(screen.stdout, 'data'), freePort()]);
    const env = { ...process.env, HOME: home, DISPLAY: `:${parseInt(display)}`, LIBGL_ALWAYS_SOFTWARE: '1' };
    const options = ['--host=127.0.0.1', `--port=${port}`];
    running.push(spawn(findWebKitDriver() ?? 'WebKitWebDriver', options, { env, stdio: 'ignore' }));
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
    driver = await new Builder().usingServer(url).withCapabilities({ browserName: 'MiniBrowser' }).build();
    await driver.manage().window().setRect({ width: 1180, height: 860 });
    await use(driver);
  } finally {
    await driver?.quit().catch(() => undefined);
    for (const child of running.toReversed()) child.kill();
  }
}
