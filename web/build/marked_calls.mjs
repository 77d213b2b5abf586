/** Writes the page's marked messages to a file, for `tools/messages.py`. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync, Visitor } from "vite";

/** For each marking function, how many of its first arguments are the message. */
const MARKS = new Map(Object.entries({ t: 1, tx: 1, N_: 1, tn: 2 }));

function textOf(node) {
  if (node?.type === "TemplateLiteral" && !node.expressions.length)
    return node.quasis[0].value.cooked;
  return node?.type === "Literal" ? node.value : undefined;
}

/** Null where the call does not spell them out. */
function blanksOf({ callee, arguments: given }) {
  const counted = callee.name === "tn";
  const blanks = given[counted ? 3 : 1] ?? { properties: [] };
  const names = blanks.properties?.map(({ key }) => key?.name);
  if (callee.name === "N_" || !names?.every(Boolean)) return null;
  return counted ? ["n", ...names] : names;
}

const { RIDGELINE_SOURCE: folder, RIDGELINE_TARGET: target } = process.env;
const calls = [];
for (const name of readdirSync(folder, { recursive: true }).sort()) {
  if (!/(?<!\.test)\.tsx?$/.test(name)) continue;
  const file = join(folder, name);
  const { program, errors } = parseSync(file, readFileSync(file, "utf8"));
  if (errors.length) throw new Error(`${file}: ${errors[0].message}`);
  const CallExpression = (call) => {
    const forms = call.arguments.slice(0, MARKS.get(call.callee.name) ?? 0).map(textOf);
    if (forms.length && forms.every(Boolean)) calls.push({ file, forms, blanks: blanksOf(call) });
  };
  new Visitor({ CallExpression }).visit(program);
}
writeFileSync(target, JSON.stringify(calls));
