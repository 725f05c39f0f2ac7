import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../../src/certify/staff-list/entries';
import { peopleInSheet } from '../../../src/certify/staff-list/people';
import { sheetOfText } from '../../../src/certify/staff-list/sheet';
import { added, causes } from './staff-list';

const BOTH = ['Ida Moss/0071', 'Leo Park/0083'];

function expectSure(text: string, people: string[]): void {
  const sheet = sheetOfText(text);
  expect({ people: added(sheet), doubts: sheet.warnings }).toEqual({ people, doubts: [] });
}

describe('headings', () => {
  test.each([
    'Payroll Name,File Number',
    'Legal Name,EE ID',
    'Team Member,Badge ID #',
    'Worker,Employee Code',
    'Employee,Emp. No.',
    'full_name,employee_id',
    'displayName,employeeNumber',
    'EMPLOYEENAME,EMPLID',
    'Person Name,Person Number',
    "Employee's Name,Employee #",
    'Name (as on passport),Badge (if known)',
    'Associate,Clock No',
    'Name *,Staff ID *',
    'Name of Employee,Pers.No.',
    'Name,Employee',
    'Student Name,Student Number',
    'User full name,ID number',
    'Nombre completo,N.º de empleado',
    'Apellidos y nombres,Legajo',
    'Nombre del empleado,Código de empleado',
    'Nom et prénom,Matricule',
    'Salarié,N° de badge',
    'Mitarbeitername,Personalnummer',
    'Name,Pers.-Nr.',
    'Nome do funcionário,Matrícula',
    'Colaborador,Crachá',
    'Họ và tên,Mã nhân viên',
    'Tên nhân viên,Mã NV',
    '성 명,사원번호',
    '직원명,사번',
    '员工姓名,员工编号',
    '姓名,員工號碼',
    '氏名,社員番号',
    '従業員名,従業員コード',
    '名前,社員ID',
    '姓名 Name,工号 ID',
  ])('%s', (header) => expectSure(`${header}\nIda Moss,0071\nLeo Park,0083`, BOTH));

  test.each([
    'Employee First Name,Employee Last Name,ID',
    'Legal_Firstname,Legal_Lastname,Employee_Code',
    'givenName,familyName,empId',
    'FNAME,LNAME,EMP_NO',
    'Forename(s),Surname,Payroll No',
    'Nombre(s),Apellidos,Clave de empleado',
    'Prénom,Nom,Matricule',
    'Prénom,Nom de famille,Numéro d’identification',
    'Vorname,Name,Ausweisnummer',
    'Nome,Sobrenome,Matrícula',
    'First,Last,Badge',
  ])('%s', (header) => expectSure(`${header}\nIda,Moss,0071\nLeo,Park,0083`, BOTH));
});

describe('exports', () => {
  test.each([
    [
      'Workday',
      'Active Workers\nEffective as of,12/01/2026\nEmployee Name,All\n\nWorker,Manager,Employee ID,Cost Center ID\nIda Moss (On Leave),Al Roy (0009),0071,410\nLeo Park (0083),Al Roy (0009),0083,410',
    ],
    [
      'ADP',
      'Company Code,Position ID,Reports To Name,Legal First Name,Legal Last Name,Associate ID\nX1,X1000004,Al Roy,Ida,Moss,0071\nX1,X1000005,Cy Orr,Leo,Park,0083',
    ],
    [
      'BambooHR',
      'Employee #,Preferred Name,First Name,Last Name,Work Phone\n0071,Idie,Ida,Moss,702-555-0101\n0083,,Leo,Park,702-555-0102',
    ],
    [
      'Blackboard',
      '"Last Name","First Name","Username","Student ID","Last Access"\nMoss,Ida,imoss,0071,2026-01-02 10:00\nPark,Leo,lpark,0083,\nRoy_PreviewUser,Al,aroy_previewuser,,',
    ],
    [
      'Brightspace',
      'OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#0071,#imoss,Moss,Ida,#\n#0083,#lpark,Park,Leo,#\n#Demo.1,#demo,ZZStudent,ZZDemo,#',
    ],
    [
      'SuccessFactors',
      'STATUS,EMPID,FIRSTNAME,LASTNAME,MANAGER\nStatus,Employee Id,First Name,Last Name,Manager\nactive,0071,Ida,Moss,9\nactive,0083,Leo,Park,9',
    ],
    ['a list with merged headings', 'Badge,Name,,Shift\n,First,Last,\n0071,Ida,Moss,A\n0083,Leo,Park,B'],
    [
      'a printed report',
      '|Pers.No.|Name    |\n|--------|--------|\n|0071    |Ida Moss|\n|0083    |Leo Park|\n-------------------',
    ],
    ['a list with a sign before each badge', 'Name,Badge\nIda Moss,*0071\nLeo Park,*0083'],
    ['a list with badges before the names', 'Employee,Job\n0071 - Ida Moss,Dealer\n0083 - Leo Park,Boxman'],
    ['a list of one column', 'Name\nIda Moss #0071\nLeo Park [0083]\nPage 1'],
  ])('%s', (_kind, text) => expectSure(text, BOTH));

  test('Google Classroom', () =>
    expectSure(
      'Last Name,First Name,Email Address,Quiz 1\nDate,,,1-Dec-26\nPoints,,,100\nClass average,,,91\nMoss,Ida,i@example.com,90\nPark,Leo,l@example.com,92',
      ['Ida Moss', 'Leo Park'],
    ));

  test('where staff numbers are blank, the system’s own number is not taken, but it is asked about', () => {
    const sheet = sheetOfText('Student,ID,SIS User ID\nIda Moss,8811,\nLeo Park,8907,');
    expect([added(sheet), sheet.warnings]).toEqual([['Ida Moss', 'Leo Park'], ['badges']]);
  });
});

describe('names in parts', () => {
  test.each([
    ['First Name,Middle Name,Last Name\nIda,May,Moss\nLeo,,Park', ['Ida May Moss', 'Leo Park']],
    ['Primer apellido,Segundo apellido,Primer nombre,Segundo nombre\nSoto,Vega,Luz,María', ['Luz María Soto Vega']],
    ['Nombre,Apellido 1,Apellido 2\nLuz,Soto,Vega', ['Luz Soto Vega']],
    ['STT,Họ và tên đệm,Tên\n1,Trần Thị,Lan\n2,Hồ Văn,Tùng', ['Trần Thị Lan', 'Hồ Văn Tùng']],
    ['姓,名,フリガナ\n山田,さくら,ヤマダ サクラ', ['山田さくら']],
    ['성,이름\n박,서연', ['박서연']],
    ['Name,Last Name\nIda Moss,Moss', ['Ida Moss']],
    ['Name,Preferred First Name\nRobert Moss,Bob', ['Robert Moss']],
  ])('%j', (text, people) => expectSure(text, people));
});

describe('a column is judged by what is in it', () => {
  test.each([
    ['departments under "Name"', 'Name,Employee,Badge\nTable Games,Ida Moss,0071\nPoker,Leo Park,0083'],
    [
      'departments beside parts of names',
      'Name,First Name,Last Name,Badge\nNorth Tower,Ida,Moss,0071\nRiver Room,Leo,Park,0083',
    ],
    ['a manager first', 'Manager Name,Manager ID,Name,ID\nAl Roy,0009,Ida Moss,0071\nCy Orr,0010,Leo Park,0083'],
    ['a row counter', 'No.,Name,ID\n1,Ida Moss,0071\n2,Leo Park,0083'],
    ['a row counter under "ID"', 'ID,Name,Payroll Number\n1,Ida Moss,0071\n2,Leo Park,0083'],
    ['an empty column of badges', 'Name,Badge Expiry Date,Employee ID\nIda Moss,,0071\nLeo Park,,0083'],
  ])('%s', (_trap, text) => expectSure(text, BOTH));

  test.each([
    '#,Name\n1,Ida Moss\n2,Leo Park',
    'Name,Number\nIda Moss,702-555-0101\nLeo Park,702-555-0102',
    'Name,Since\nIda Moss,01/02/2020\nLeo Park,03/04/2021',
    'Name,Phone Number\nIda Moss,5550101\nLeo Park,5550102',
  ])('no badge is taken from %j', (text) => expectSure(text, ['Ida Moss', 'Leo Park']));

  test.each([
    ['Name,Who,Badge\nTable Games,Ida Moss,0071\nPoker,Leo Park,0083', 'names'],
    ['Name,Tag\nIda Moss,0071\nLeo Park,0083', 'badges'],
    ['Όνομα,Κωδικός\nIda Moss,0071\nLeo Park,0083', 'no-header'],
    ['1,Ida,Moss,702-555-0101,0071\n2,Leo,Park,702-555-0102,0083', 'no-header'],
  ])('%j is read, and asked about', (text, doubt) => {
    const sheet = sheetOfText(text);
    expect([added(sheet), sheet.warnings]).toEqual([BOTH, [doubt]]);
  });

  test('a second table with other columns is asked about', () =>
    expect(sheetOfText('Name,Badge\nIda Moss,71\nAl Roy,9\n\nBadge,Name\n83,Leo Park').warnings).toContain('layouts'));
});

describe('rows that are not people', () => {
  test.each([
    ['Subtotal,2', 'total'],
    ['Poker Total,2', 'total'],
    ['Poker,Total', 'total'],
    ['2 employees listed,', 'total'],
    ['Gesamt: 2,', 'total'],
    ['Tổng cộng,2', 'total'],
    ['총 2명,', 'total'],
    ['小计,2', 'total'],
    ['Page 2 of 9,', 'note'],
    ['Seite 2 von 9,', 'note'],
    ['第 1 页,', 'note'],
    ['Printed December 1, 2026', 'note'],
    ['Run date,12/01/2026', 'note'],
    ['*** End ***,', 'note'],
    ['Department: Poker,', 'note'],
    ['This list is for managers,', 'note'],
    ['Table Games,', 'group'],
    ['Table Games,12', 'group'],
    ['Records,2', 'total'],
    ['Powered by Lotus,', 'note'],
    ['Swing shift,', 'group'],
    ['VACANT,0099', 'placeholder'],
    ['Test User,9999', 'placeholder'],
    ['TBD,', 'placeholder'],
    ['NAME,BADGE', 'heading'],
    ['Golden Lotus,', 'title'],
  ])('%s is left out as a %s', (row, cause) => {
    const sheet = sheetOfText(`Golden Lotus\nName,Badge\nIda Moss,0071\n${row}\nLeo Park,0083`);
    expect([added(sheet), causes(sheet)]).toEqual([BOTH, [cause]]);
  });

  test.each([
    'Jimmy Page',
    'Count Basie',
    'Tong So Yee',
    'Ho Ten',
    'Li Na',
    'Christopher Guest',
    'Maria Testa',
    'Doris Day',
    'Anna Summe',
    'Yuki Date',
    'Ann Staff',
    'Luis Casino',
    '계은숙',
    '김인원',
    '王平均',
    '阿部',
    'Sukarno',
  ])('%s is a person', (name) => {
    expect(added(sheetOfText(`Name,Badge\nIda Moss,0071\n${name},0083`))).toEqual([BOTH[0], `${name}/0083`]);
  });

  test('someone with no badge is added, and asked about if the row is unlike the rest', () => {
    const sheet = sheetOfText(
      'Name,Badge,Job\nIda Moss,0071,Dealer\nAl Roy,N/A,Dealer\nCy Orr,N/A,Dealer\nGolden Lotus,,',
    );
    expect(added(sheet)).toEqual([BOTH[0], 'Al Roy', 'Cy Orr', 'Golden Lotus']);
    expect(peopleInSheet(sheet).unsure.map(({ line }) => line)).toEqual([5]);
  });

  test('the supervisor has the last word', () => {
    const sheet = sheetOfText('Name,Badge\nIda Moss,0071\nTest Student,0083');
    const { entries } = peopleInSheet(
      sheet,
      [],
      sheet.columns,
      new Map([
        [2, false],
        [3, true],
      ]),
    );
    expect(entries.map(({ problem }) => problem)).toEqual(['by-hand', null]);
  });

  test.each(['Total', 'Test Student', 'Page 1'])('%s can be typed by hand', (name) =>
    expect(entriesOf([{ line: 1, cells: [name, '#1'] }], { name: 0, badge: 1 }, null, [])).toMatchObject([
      { name, badge: '#1', problem: null },
    ]),
  );
});

test('namesakes are two people if they have two badges, and are told of if they have none', () => {
  expect(added(sheetOfText('Name,Badge\nIda Moss,1\nIda Moss,2'))).toEqual(['Ida Moss/1', 'Ida Moss/2']);
  expect(causes(sheetOfText('Name,Shift\nIda Moss,Day\nIda Moss,Night'))).toEqual(['namesake']);
});

test('someone who was added with a sign on the badge, or with no middle name, is not added twice', () => {
  const sheet = sheetOfText('First,Middle,Last,Badge\nIda,May,Moss,#71\nLeo,J,Park,#83');
  const roster = [
    { name: 'Ida Moss', badge: '#71' },
    { name: 'Leo Park', badge: '83' },
  ];
  expect(peopleInSheet(sheet, roster).entries.map(({ problem }) => problem)).toEqual(['on-roster', 'on-roster']);
});

test('stray quotation marks stay in their own row', () =>
  expectSure(
    'Badge,Name,Note\n1,"Izzy" Moss,"a, b"\n2,"Park, Leo "Lee"",\n3, "Roy, Al",6\'2"\n4,"Cy "C" Orr","two\nlines"\n5,Di Fox,',
    ['"Izzy" Moss/1', 'Park, Leo "Lee"/2', 'Roy, Al/3', 'Cy "C" Orr/4', 'Di Fox/5'],
  ));

test('with no header, "Moss, Ida" is one name', () =>
  expect(added(sheetOfText('Moss, Ida\nPark, Leo'))).toEqual(['Moss, Ida', 'Park, Leo']));

test.each([
  'Ida,Moss,Dealer\nCy,Ho,Supervisor\nLeo,Park,Dealer',
  'Ida Moss,Dealer\nCy Ho,Supervisor\nLeo Park,Trainee',
])('a family name that is also a heading does not make a header: %j', (text) =>
  expect(added(sheetOfText(text))).toEqual(['Ida Moss', 'Cy Ho', 'Leo Park']),
);

test('a header may have days in it', () => expectSure('Name,01/02/2026,01/03/2026\nIda Moss,x,', ['Ida Moss']));
