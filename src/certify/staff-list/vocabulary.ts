/** The words of staff lists. They are written as `wordsIn` gives them: in lower case, and without accents. */

export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Only Latin letters lose their accents: in Hangul and kana, the marks make other letters. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('đ', 'd');
}

export function wordsIn(text: string): string[] {
  return plain(text).match(/[\p{L}\p{M}]+|#/gu) ?? [];
}

/** What a list calls the people in it. */
export const PEOPLE = setOf(`
  employee employees emp empl ee staff dealer dealers croupier trainee trainees student students learner learners pupil
  teammember member members worker workers associate associates personnel person people participant participants
  candidate colleague crew attendee
  empleado empleada empleados trabajador trabajadores colaborador colaboradores alumno alumnos estudiante participante
  employe employes salarie salaries collaborateur etudiant eleve stagiaire apprenant agent
  mitarbeiter mitarbeiterin mitarbeitende mitarbeitender personal pers teilnehmer teilnehmerin schuler
  funcionario funcionarios empregado aluno estudante dipendente medewerker pracownik pracownika
  nhanvien nv hocvien hv sinhvien sv hocsinh
  직원 사원 학생 교육생 수강생 딜러 근로자 员工 員工 职员 職員 职工 学员 學員 学生 學生 人员 人員 雇员 僱員 荷官 社員 従業員 受講者`);

/** Jobs, departments and companies. Common family names, such as Cook and Porter, are not here. */
export const WORKPLACE = setOf(`
  dealer dealers croupier croupiers supervisor supervisors manager managers director trainee trainees cashier cashiers
  attendant boxman boxperson inspector clerk officer assistant analyst specialist technician lead senior floor pit cage
  table tables games gaming slot slots poker baccarat blackjack roulette craps dice security surveillance housekeeping
  finance accounting marketing sales operations engineering maintenance facilities administration training compliance
  human resources hr food beverage hotel front desk office services management kitchen retail payroll legal support
  night swing graveyard morning evening active inactive terminated yes true false
  mesas juegos caja seguridad ventas crupier gerente cajero jeux caisse securite kasse sicherheit jogos caixa
  딜러 매니저 영업부 인사부 보안팀 荷官 经理 經理 主管 ディーラー`);

/** A phrase that ends with one of these names a group, not a person. */
export const GROUPS = setOf(`
  shift department dept division team group section unit inc llc ltd corp corporation company gmbh casino resort resorts
  roster list staff employees turno departamento equipe abteilung schicht`);
