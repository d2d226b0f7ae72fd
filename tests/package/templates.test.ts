import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { expect, it } from "vitest";

/** The names that Handlebars would look for among the helpers before it looks in the context. */
function ambiguousNames(source: string): string[] {
  const { simpleId, helperExpression } = (Handlebars as any).AST.helpers;
  const found: string[] = [];
  const visit = (node: any) => {
    if (!node || typeof node !== "object") return;
    const isStatement = node.type === "MustacheStatement" || node.type === "BlockStatement";
    if (isStatement && simpleId(node.path) && !helperExpression(node)) found.push(node.path.original);
    Object.values(node).forEach(visit);
  };
  visit(Handlebars.parse(source));
  return found;
}

it("knows which values a helper can shadow", () => {
  const source = "{{a}} {{this.b}} {{c.d}} {{#each e}}{{@index}} {{{f}}} {{this}}{{/each}} {{localize g}}";
  expect(ambiguousNames(source)).toEqual(["a", "@index", "f"]);
});

it("has no template value that a module's helper could shadow", () => {
  const files = readdirSync("templates", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".hbs"));
  expect(files.length).toBeGreaterThan(20);
  const shadowable = files.flatMap((file) =>
    ambiguousNames(readFileSync(`templates/${file}`, "utf8")).map((name) => `${file}: ${name}`),
  );
  expect(shadowable).toEqual([]);
});
