import { parse, type AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';

/** What a script says, as far as that can be told without running it. */
export interface Names {
  readonly globals: Set<string>;
  /** Each as `name`, and as `owner.name` where the owner has a name or is the result of a call that has. */
  readonly members: Set<string>;
  /** The members of its own objects and classes. */
  readonly defined: Set<string>;
  /** The names that it tests for before use, and so can do without. */
  readonly tested: Set<string>;
  /** Its regular expressions as `/source/flags`, and its strings, as the build turns a newer expression into one. */
  readonly texts: string[];
  readonly syntax: Set<string>;
}

const WINDOW = /^(window|self|globalThis)$/;

function nameIn(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'Literal') return String(node.value);
  if (node.type === 'TemplateLiteral') return node.quasis[0]?.value.cooked ?? undefined;
  if (node.type === 'MemberExpression' && !node.computed) return nameIn(node.property);
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined;
  return `${nameIn(node.callee)}(${node.arguments.length > 0 ? '…' : ''})`;
}

/** `path` ends with the node. */
function isTested(path: readonly AnyNode[]): boolean {
  const [node, parent] = [path.at(-1), path.at(-2)];
  if (parent?.type === 'UnaryExpression') return parent.operator === 'typeof' || parent.operator === '!';
  if (parent?.type === 'LogicalExpression') return parent.left === node || isTested(path.slice(0, -1));
  if (parent?.type === 'IfStatement' || parent?.type === 'ConditionalExpression') return parent.test === node;
  if (parent?.type === 'CallExpression') return parent.optional && parent.callee === node;
  return parent?.type === 'MemberExpression' && parent.optional && parent.object === node;
}

function noteMember(names: Names, node: AnyNode & { type: 'MemberExpression' }, path: readonly AnyNode[]): void {
  const parent = path.at(-2);
  const [owner = '', name] = [nameIn(node.object), nameIn(node)];
  if (!name) return;
  if (WINDOW.test(owner)) names.globals.add(name);
  else names.members.add(name).add(`${owner}.${name}`);
  if (isTested(path)) names.tested.add(name);
  const isSet = parent?.type === 'AssignmentExpression' && parent.left === node;
  if (isSet && (node.object.type === 'ThisExpression' || /Function/.test(parent.right.type))) names.defined.add(name);
}

/** Throws at syntax that is newer than ES2022. */
export function namesIn(code: string): Names {
  const set = (): Set<string> => new Set();
  const names: Names = { globals: set(), members: set(), defined: set(), tested: set(), texts: [], syntax: set() };
  const declared = set();
  fullAncestor(parse(code, { ecmaVersion: 2022, sourceType: 'module' }), (node, _state, path, kind) => {
    const parent = path.at(-2);
    if (node.type === 'Identifier') {
      (kind === 'VariablePattern' || kind === 'Pattern' ? declared : names.globals).add(node.name);
      // Reading a missing global throws, so only `typeof` is a safe test for one.
      if (parent?.type === 'UnaryExpression' && parent.operator === 'typeof') names.tested.add(node.name);
    }
    if (node.type === 'MemberExpression') noteMember(names, node, path);
    if (node.type === 'Property' || node.type === 'MethodDefinition' || node.type === 'PropertyDefinition')
      names.defined.add(nameIn(node.key) ?? '');
    if (node.type === 'BinaryExpression' && node.operator === 'in') {
      if (node.left.type === 'PrivateIdentifier') names.syntax.add('#field in');
      else names.tested.add(nameIn(node.left) ?? '');
    }
    if (node.type === 'Literal') names.texts.push(String(node.regex ? node.raw : node.value));
    if (node.type === 'TemplateElement') names.texts.push(node.value.raw);
    if (node.type === 'StaticBlock') names.syntax.add('a static block');
    if (node.type === 'AwaitExpression' && !path.some(({ type }) => type.includes('Function')))
      names.syntax.add('await outside a function');
    const isCall = node.type === 'NewExpression' || node.type === 'CallExpression';
    if (isCall && nameIn(node.callee) === 'RegExp' && node.arguments[1]?.type.includes('Literal'))
      if (nameIn(node.arguments[1])?.includes('v')) names.syntax.add('the v flag');
  });
  for (const name of declared) names.globals.delete(name);
  return names;
}
