// Asks the TypeScript compiler about src. Foundry's types are left out, which makes it quick.
import { readdirSync } from "node:fs";
import ts from "typescript";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  resolveJsonModule: true,
  lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
  types: [],
};

export const filesUnder = (folder: string, extension: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .map((name) => `${folder}/${name}`.replaceAll("\\", "/"));

export function compile(files: string[]) {
  const program = ts.createProgram(files, OPTIONS);

  /** Every call of the function with this name. */
  function callsOf(name: string): ts.CallExpression[] {
    const calls: ts.CallExpression[] = [];
    const visit = (node: ts.Node) => {
      if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === name)
        calls.push(node);
      ts.forEachChild(node, visit);
    };
    for (const file of files) visit(program.getSourceFile(file)!);
    return calls;
  }
  return { program, checker: program.getTypeChecker(), callsOf };
}
