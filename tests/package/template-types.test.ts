import { readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { compile, filesUnder } from "./source-types";
import { TemplateReader } from "./template-reader";

const { checker, callsOf } = compile(filesUnder("src", ".ts"));
const sourceOf = (name: string) => readFileSync(`templates/${name}.hbs`, "utf8");
const names = filesUnder("templates", ".hbs").map((file) => file.slice("templates/".length, -".hbs".length));
const contexts = new Map(
  callsOf("template").map((call) => [
    (call.arguments[0] as ts.StringLiteral).text,
    checker.getTypeFromTypeNode(call.typeArguments![0]!),
  ]),
);

describe("a template", () => {
  it.each([
    ["{{this.wat}}", ["wat"]],
    ["{{#if stamp}}{{/if}}", ["stamp"]],
    ["{{#each stamps}}{{else}}{{localize prompts.waitFor}}{{/each}}", ["prompts.waitFor"]],
    ["{{#each details as |row|}}{{row.txt}} {{../what}} {{@root.wat}} {{@index}}{{/each}}", ["row.txt", "@root.wat"]],
    [
      '{{#each rows}}{{#if (eq kind "roll")}}{{outcome}} {{total}}{{else}}{{badges}}{{/if}}{{/each}}',
      ["total", "badges"],
    ],
    ['{{#with prompts}}{{> "part" extra=1}}{{/with}}', ["game"]],
  ])("is caught reading a missing value: %s", (source, missing) => {
    const reader = new TemplateReader(checker, (name) =>
      name === "part" ? "{{extra}} {{waitingFor}} {{game}}" : source,
    );
    const faults = reader.faultsOf("card", contexts.get("cards/card")!);
    expect(faults.map((fault) => fault.replace(/^.*: (this\.)?/, ""))).toEqual(missing);
  });

  it("reads only what the type of its context has, in every branch and partial", () => {
    const reader = new TemplateReader(checker, sourceOf);
    expect([...contexts].flatMap(([name, context]) => reader.faultsOf(name, context))).toEqual([]);
    expect([...reader.visited].sort()).toEqual(names.sort());
  });
});

/** Core handles these itself. */
const CORE_ACTIONS = ["tab", "editImage", "toggleHidden", "toggleDefeated"];

const handlersIn = (argument: ts.Expression) =>
  checker
    .getTypeAtLocation(argument)
    .getProperties()
    .map(({ name }) => name);

function buttonsWith(attribute: string): string[] {
  const values = names.flatMap((name) => [...sourceOf(name).matchAll(new RegExp(`${attribute}="([^"]*)"`, "g"))]);
  return [...new Set(values.map((match) => match[1]!))].sort();
}

describe("every button has a handler, and every handler a button:", () => {
  it("on applications", () => {
    const handlers = [
      ...callsOf("actions").flatMap((call) => handlersIn(call.arguments[0]!)),
      ...callsOf("everyClick").flatMap(({ parent }) => (ts.isPropertyAssignment(parent) ? parent.name.getText() : [])),
    ];
    expect(buttonsWith("data-action")).toEqual([...new Set([...handlers, ...CORE_ACTIONS])].sort());
  });

  it("on cards", () => {
    const handlers = callsOf("onClicks").flatMap((call) => handlersIn(call.arguments[1]!));
    expect(buttonsWith("data-do")).toEqual([...new Set(handlers)].sort());
  });
});
