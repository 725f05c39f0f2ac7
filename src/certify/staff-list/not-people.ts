import type { Identity } from '../people/identity';
import { isDate, looksLikeWorkplace } from './cells';
import { PEOPLE, plain, setOf, wordsIn, WORKPLACE } from './vocabulary';

/** The kinds of row in a report that are not people. */
export const NOT_PEOPLE = ['title', 'heading', 'total', 'note', 'group', 'placeholder'] as const;
export type NotPerson = (typeof NOT_PEOPLE)[number];

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), 'u');
}

/** These are matched against `plain` text. */
const TOTAL = anyOf(
  String.raw`\b((grand|sub|sous)[ -]?)?tota(ls?|les?|ux|is)\b`,
  String.raw`\b(gesamt(summe|zahl|anzahl|ergebnis)?|insgesamt|zwischensumme|anzahl|headcount|averages?|promedio|moyenne|durchschnitt)\b`,
  String.raw`^(records|rows|entries|employees|students|pages?|count|sum|summe|suma|soma|effectif|tong)[\s:\d]*$|^tong (cong|so)\b(?! \p{L}+$)`,
  String.raw`\b(record|row|employee|staff|head) count\b|^(count|number|no\.|#) of\b`,
  String.raw`^\d+ (records?|rows?|results?|employees?|people|persons?|students?|workers?|staff|dealers?|empleados|registros|mitarbeiter|salaries)\b`,
  String.raw`(합|총|소) ?계(?![가-힣])|^(총|전체)? ?인원|^총(원| ?\d)|^[계計计][ :\d]*$|[合总總小共総] ?[计計]|人[数數]|^共 ?\d|(^|班级|班級| )(平均|평균)`,
);

const NOTE = anyOf(
  String.raw`\b(reports?|generated|printed|exported|created|prepared|downloaded|updated|confidential|proprietary|copyright|continued|disclaimer)\b`,
  String.raw`\b(generado|impreso|informe|reporte|confidencial|genere|imprime|confidentiel|erstellt|gedruckt|bericht|vertraulich|gerado|impresso|relatorio)\b`,
  String.raw`\b(page|pagina|pag|seite|trang)\.? ?\d+( ?(of|de|sur|von|/) ?\d+)?$|^(page|pagina|seite|trang) ?\d`,
  String.raw`^(end of|as of|run (date|by|on|time)|sorted by|filter(s|ed)?\b|for internal|internal use|all rights|bao cao|nguoi lap|ngay (in|xuat|lap))`,
  String.raw`:$|©|https?://`,
  String.raw`페이지|출력|작성[일자]|보고서|기준일|第 ?\d+ ?[页頁]|[页頁][码碼]|ページ|打印|列印|制表|製表|导出|報表|报表|出力|作成[日者]|以下[空余]白|^以上|^이상( |$)`,
);

/** Signs of a sentence or a label. They count only in a row that has no badge. */
const SENTENCE =
  /:|^[*#※]|^[=~-]{2}|__|^\d+ \S+ \S|\d[./-]\d+[./-]\d|\b(19|20)\d\d\b|\b(by|for|this|are|is|only|please|with|from|not|of)\b|(\S+ ){8}/;

const PLACEHOLDERS = setOf(`
  test testing teststudent testuser demo zzdemo zzstudent sample example dummy placeholder preview vacant vacancy unfilled
  unassigned open position hire tbd tba tbc unknown none null admin administrator guest points possible date
  prueba vacante puntos posibles possibles vacant teste vaga pontos possiveis unbesetzt punkte mogliche testteilnehmer
  테스트 공석 미정 테스트학생 测试 測試 测试学生 測試學生 空缺 待定 テスト テスト受講者 欠員 未定`);
const BESIDE_PLACEHOLDERS = setOf('user account new name system de do a to be poste puesto');

function isPlaceholder(name: string): boolean {
  if (
    /^(#?n\/a|x{3,}|#(ref|value|name)[!?]|do not use|to be (hired|determined|announced|confirmed))$|previewuser|^\W*vacan(t|cy)\b/.test(
      name,
    )
  )
    return true;
  const words = wordsIn(name);
  const rest = words.filter((word) => !PLACEHOLDERS.has(word));
  return rest.length < words.length && rest.every((word) => PEOPLE.has(word) || BESIDE_PLACEHOLDERS.has(word));
}

/** A total, or a line of a report's footer. */
export function isReportText(cell: string): boolean {
  const text = plain(cell);
  return TOTAL.test(text) || NOTE.test(text);
}

/** Why a row is not a person, if its words show it. `filled` are all of its cells that hold anything. */
export function notPersonBy({ name, badge }: Identity, filled: readonly string[]): NotPerson | null {
  const badged = /\d/.test(badge) && !isDate(badge) && !/\p{L}{3} |: /u.test(badge);
  const [nameText, lead] = [plain(name), plain(filled[0] ?? '')];
  // A person with a badge may well work in "Total Rewards".
  const named = /\p{L}/u.test(name);
  const texts = badged && named ? [nameText] : [nameText, plain(badge), ...(named && filled.length > 2 ? [] : [lead])];
  if (texts.some((text) => TOTAL.test(text))) return 'total';
  if (texts.some((text) => NOTE.test(text))) return 'note';
  if (isPlaceholder(nameText)) return 'placeholder';
  // A department may have its count in the column of badges.
  const words = wordsIn(name);
  if (words.length > 0 && !/\d/.test(name) && words.every((word) => WORKPLACE.has(word))) return 'group';
  if (badged) return null;
  if (SENTENCE.test(nameText) || (!named && SENTENCE.test(lead) && filled.length === 1)) return 'note';
  return filled.length === 1 && looksLikeWorkplace(filled[0] ?? '') ? 'group' : null;
}
