import { readFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import { QUICK } from './candidate';

const RUNTIME = resolve(import.meta.dirname, '../../../node_modules/scorm-again/dist/scorm12.min.js');
const TYPES: Readonly<Record<string, string>> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** What a system keeps of a learner between launches, as scorm-again commits it. */
export interface Cmi {
  readonly suspend_data?: string;
  readonly student_data?: { readonly mastery_score: string };
  readonly core: {
    readonly student_id: string;
    readonly student_name: string;
    readonly lesson_status?: string;
    readonly exit?: string;
    readonly session_time?: string;
    readonly score?: Readonly<Record<'raw' | 'min' | 'max', string>>;
  };
}

/** The files of a package, served with scorm-again as the system around them. */
export class LmsHost {
  /** The latest commit. */
  cmi: Cmi | undefined;
  /** Files that the package asked for and does not hold. */
  readonly missing: string[] = [];

  constructor(private readonly files: Readonly<Record<string, Uint8Array>>) {}

  async serve(context: BrowserContext, cmi?: Cmi): Promise<void> {
    await context.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === '/lms/runtime.js')
        return route.fulfill({ contentType: TYPES['.js']!, body: readFileSync(RUNTIME) });
      if (pathname === '/lms/') return route.fulfill({ contentType: 'text/html; charset=utf-8', body: player(cmi) });
      if (pathname === '/lms/commit') {
        this.cmi = (route.request().postDataJSON() as { cmi: Cmi }).cmi;
        return route.fulfill({ json: { result: true, errorCode: 0 } });
      }
      const file = this.files[pathname.replace('/lms/content/', '')];
      if (!file && pathname !== '/favicon.ico') this.missing.push(pathname);
      if (!file) return route.fulfill({ status: 404 });
      return route.fulfill({
        contentType: TYPES[extname(pathname)] ?? 'application/octet-stream',
        body: Buffer.from(file),
      });
    });
  }

  /** Opens the system's page, and from it the package in a window of its own. */
  async launch(context: BrowserContext, cmi: Cmi): Promise<Page> {
    await this.serve(context, cmi);
    const system = await context.newPage();
    await system.goto('/lms/');
    const [page] = await Promise.all([system.waitForEvent('popup'), system.locator('a').tap()]);
    return page;
  }
}

function player(cmi: Cmi | undefined): string {
  const content = `content/index.html${QUICK}`;
  return `<!doctype html>
<script src="runtime.js"></script>
<script>
  window.API = new Scorm12API({ lmsCommitUrl: '/lms/commit', mastery_override: true, logLevel: 5 });
  API.loadFromJSON(${JSON.stringify({ cmi })});
  if (location.search) document.write('<iframe src="${content}" width="1100" height="760"></iframe>');
</script>
<a href="${content}" target="_blank" rel="opener">Launch</a>`;
}
