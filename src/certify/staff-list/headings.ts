import { PEOPLE, setOf, wordsIn } from './vocabulary';

/** What the words of a heading can mean, in English, Spanish, French, German, Portuguese, Vietnamese and the East Asian languages. */
const MEANINGS = {
  who: PEOPLE,
  name: setOf('name names nm nombre nombres nom noms nome nomes naam ten 이름 명 名 名前'),
  full: setOf(`full complete completo complet vollstandiger voller formatted display fio nominativo
    hoten hovaten 성명 성함 姓名 氏名 全名`),
  first: setOf('first given fore fname prenom prenoms vorname vornamen voornaam imie primeiro proprio pila 名字'),
  middle: setOf('middle mi mname meio tendem tenlot'),
  last: setOf(`last family sur surname surnames lname apellido apellidos famille nachname familienname zuname sobrenome
    apelido cognome achternaam nazwisko paterno paternal 성 姓 姓氏 氏 苗字`),
  // In Vietnamese the family name comes first.
  leadingLast: setOf('ho hodem holot hovatendem hovachulot hovatenlot'),
  second: setOf('second segundo materno maternal deuxieme zweiter'),
  informal: setOf(`preferred nick nickname known alias short maiden former previous birth naissance social apodo
    kana english 영문 英文 カナ フリガナ ふりがな`),
  badge: setOf('badge badges gafete credencial cracha ausweis 배지 명찰 工牌 胸牌'),
  staffNumber:
    setOf(`matricule matricula matricola matrikel legajo nomina pernr eid eeid empid emplid idnumber orgdefinedid
    sisuserid sisid maso msnv mssv 사번 학번 工号 工號 学号 學號 学籍番号`),
  payroll: setOf('payroll file clock timeclock card ficha registro chapa'),
  id: setOf('id ids identifier identification identifiant identificador identificacion kennung 编号 編號 编码'),
  number: setOf(`no nr num nbr number # n numero nummer code codigo cod clave ref ma so
    번호 코드 号 號 号码 號碼 番号 コード`),
  user: setOf('user usuario utilisateur benutzer'),
  filler: setOf(`legal official primary s of the and de del du d l do da des y e et und va primer initial usage
    im in current 中文 한글 漢字`),
  /** A heading with one of these is about something or someone else, whatever its other words. */
  other: setOf(`
    manager managers mgr supervisor supervisors reports boss lead approver instructor teacher trainer mentor coach
    contact emergency spouse parent guardian father mother dependent beneficiary by
    department dept division company organization organisation org business institution location site property store
    cost center centre unit team group section class course job position title role shift status type level grade
    score points quiz assignment exam game table pit bank account report sheet
    phone telephone tel mobile cell fax ext extension email mail address street city state country zip postal
    date dob hire hired start year age time access hours salary wage pay rate amount gender sex
    ssn sin security national tax passport license licence locker room username userlogin login password
    row line seq sequence serial sr sl sno index count rank notes comments
    jefe gerente responsable departamento puesto cargo empresa telefono celular correo fecha turno dni curp rfc nss
    service poste societe courriel vorgesetzter vorgesetzte vorgesetzten abteilung abteilungs firma telefon datum
    kostenstelle lfd gestor chefe setor telefone data cpf
    stt phongban bophan chucvu chucdanh quanly dienthoai ngaysinh ngay cccd cmnd
    부서 직급 직책 직위 소속 관리자 팀장 상사 전화 휴대폰 연락처 주민 입사일 순번 연번 이메일
    部门 部門 部署 职位 職位 职务 岗位 役職 所属 主管 经理 經理 上级 上司 电话 電話 手机 手機 身份证 日期 序号 序號 邮箱 公司`),
} as const;
type Meaning = keyof typeof MEANINGS | 'unknown';

const MEANING_OF = new Map(
  Object.entries(MEANINGS).flatMap(([meaning, words]) => [...words].map((word) => [word, meaning as Meaning] as const)),
);
const LONGEST_HEADING = 60;
const LONGEST_PHRASE = 4;
/** Shorter parts than these would be found inside people's names. */
const PART = /^(.{3,}|id|no|nr|nm|ee|nv|\P{ASCII}+)$/u;

/** Splits words that are written as one, such as EMPLOYEEID, Personalnummer and 사원번호. */
function partsOf(word: string): Meaning[] | undefined {
  const whole = MEANING_OF.get(word);
  if (whole && PART.test(word)) return [whole];
  for (let end = word.length - 1; end > 0; end--) {
    const head = MEANING_OF.get(word.slice(0, end));
    if (!head || !PART.test(word.slice(0, end))) continue;
    const rest = partsOf(word.slice(end));
    return rest && [head, ...rest];
  }
  return undefined;
}

function meaningsIn(heading: string): Set<Meaning> {
  const words = wordsIn(heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/n[º°]/gi, 'no '));
  const meanings: Meaning[] = [];
  while (words.length > 0) {
    let length = Math.min(words.length, LONGEST_PHRASE);
    while (length > 1 && !MEANING_OF.has(words.slice(0, length).join(''))) length--;
    const phrase = words.splice(0, length).join('');
    const known = MEANING_OF.get(phrase);
    meanings.push(...(known ? [known] : (partsOf(phrase) ?? ['unknown' as const])));
  }
  return new Set(meanings);
}

/** `who` is a word such as "Employee", which may head names or numbers. `name` may be a whole name or a part of one. */
export type Role = 'full' | 'name' | 'first' | 'middle' | 'last' | 'second' | 'badge' | 'who' | 'other' | 'unknown';

/** How certain it is that a heading has its role. */
export const RANK = { hint: 1, weak: 2, fair: 3, strong: 4, certain: 5 } as const;

export interface ColumnHeading {
  readonly role: Role;
  readonly rank: number;
  readonly familyFirst?: boolean;
}

function nameRole(has: (meaning: Meaning) => boolean, heading: string): Role | undefined {
  const family = has('last') || has('leadingLast');
  // "Name (Last, First)", "Apellidos y nombres" and "Nom et prénom" are whole names.
  const joined = has('name') && (family || has('first')) && /\s(y|e|et|und|and|&)\s|[,/]|^nom\W+pr/i.test(heading);
  if (has('full') || joined || (family && has('first'))) return 'full';
  if (family) return has('second') || /2$/.test(heading) ? 'second' : 'last';
  if (has('middle') || (has('second') && (has('name') || has('first')))) return 'middle';
  if (has('first')) return 'first';
  return has('name') ? 'name' : undefined;
}

function badgeRank(has: (meaning: Meaning) => boolean): number {
  const numbered = has('id') || has('number');
  if (has('badge')) return RANK.certain;
  if (has('staffNumber') || (has('who') && numbered)) return RANK.strong;
  if (has('payroll') && numbered) return RANK.fair;
  if (has('id')) return RANK.weak;
  return numbered ? RANK.hint : 0;
}

export function headingOf(cell = ''): ColumnHeading {
  if (cell.length > LONGEST_HEADING) return { role: 'unknown', rank: 0 };
  // A note in brackets, as in "Badge (if known)", says less than the words before it.
  const [, before, note = ''] = /^(.+?)[(（](.*)[)）]$/.exec(cell) ?? [];
  const outside = before === undefined ? undefined : headingOf(before.trim());
  if (outside?.rank && ['unknown', 'other'].includes(headingOf(note).role) && !/manag|superv/i.test(note))
    return meaningsIn(note).has('informal') ? { ...outside, rank: Math.min(outside.rank, RANK.weak) } : outside;

  const meanings = meaningsIn(cell);
  const has = (meaning: Meaning): boolean => meanings.has(meaning);
  const role = nameRole(has, cell);
  if (has('other') || (has('user') && role === 'name')) return { role: 'other', rank: 0 };
  const badge = badgeRank(has);
  if (role) {
    const sure = has('who') || role === 'full' ? RANK.strong : RANK.fair;
    const rank = has('unknown') ? RANK.hint : has('informal') || has('badge') ? RANK.weak : sure;
    return { role, rank, familyFirst: has('leadingLast') };
  }
  if (badge > 0)
    return { role: 'badge', rank: has('unknown') ? (badge >= RANK.strong ? RANK.weak : RANK.hint) : badge };
  const who = (has('who') || has('user')) && !has('unknown');
  return who ? { role: 'who', rank: has('who') ? RANK.fair : RANK.weak } : { role: 'unknown', rank: 0 };
}
