import type { Exam } from '../../../certify/exam/exam';
import { packExam } from '../../../certify/exam/packed-exam';
import { fingerprintOf } from '../../../formats/fingerprint';

export const LAUNCH_PAGE = 'index.html';

/** What the build says a package needs. Paths are from the app's folder. */
export interface PackageFiles {
  /** The script that runs first, and handles older browsers. */
  readonly gate: string;
  readonly script: string;
  readonly styles: readonly string[];
  readonly files: readonly string[];
}

/** Safe as XML or HTML, in text and in attributes. XML has no way at all to write most control characters. */
function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function launchPage(exam: Exam, { gate, script, styles }: PackageFiles): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="dark" />
    <meta name="exam" content="${packExam(exam)}" />
    <title>${escaped(exam.name)}</title>
    <script src="./${escaped(gate)}"></script>
    ${styles.map((file) => `<link rel="stylesheet" href="./${escaped(file)}" />`).join('\n    ')}
    <script type="module" src="./${escaped(script)}"></script>
  </head>
  <body></body>
</html>
`;
}

export function manifest(exam: Exam, files: readonly string[]): string {
  const title = `<title>${escaped(exam.name)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="dragon-head-${fingerprintOf(exam).slice(0, 20)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="exam" identifierref="app" isvisible="true">
        ${title}
        <adlcp:masteryscore>${exam.blueprint.passMark}</adlcp:masteryscore>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="app" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_PAGE}">
      ${files.map((file) => `<file href="${escaped(file)}" />`).join('\n      ')}
    </resource>
  </resources>
</manifest>
`;
}
