// Fails if folders in `src` import each other in a circle. dependency-cruiser's own rule for folders counts a subfolder
// as part of its parent, so it would miss a circle between the two.
import { posix } from 'node:path';
import { cruise } from 'dependency-cruiser';
import config from '../.config/imports.js';

/** The two ends of an import, as the folders that hold them. */
function ownFolders(from, to) {
  return [posix.dirname(from), posix.dirname(to)];
}

/** The two ends of an import, as the neighbours that they lie in where their paths part. */
function neighbours(from, to) {
  const paths = [from.split('/'), to.split('/')];
  const depth = paths[0].findIndex((name, index) => name !== paths[1][index]) + 1;
  return paths.map((names) => names.slice(0, depth).join('/'));
}

/** Each circle, as the imports that make it. */
function circles(imports, endsOf) {
  const graph = new Map();
  for (const [from, to] of imports) {
    const [start, end] = endsOf(from, to);
    if (start !== end) graph.set(start, (graph.get(start) ?? new Map()).set(end, `${from} → ${to}`));
  }
  const found = [];
  const done = new Set();
  const visit = (node, trail) => {
    if (trail.includes(node)) {
      const circle = [...trail.slice(trail.indexOf(node)), node];
      found.push(circle.slice(1).map((end, index) => graph.get(circle[index]).get(end)));
    } else if (!done.has(node)) {
      for (const next of graph.get(node)?.keys() ?? []) visit(next, [...trail, node]);
      done.add(node);
    }
  };
  for (const node of graph.keys()) visit(node, []);
  return found;
}

const { enhancedResolveOptions, ...options } = config.options;
const { output } = await cruise(['src'], { ...options, includeOnly: '^src/' }, enhancedResolveOptions);
const imports = output.modules.flatMap(({ source, dependencies }) =>
  dependencies.map(({ resolved }) => [source, resolved]),
);
const found = [ownFolders, neighbours].flatMap((endsOf) => circles(imports, endsOf));
for (const circle of found) console.error(`These imports make a cycle between folders:\n  ${circle.join('\n  ')}`);
process.exitCode = found.length > 0 ? 1 : 0;
