import { mkdirSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compile } from "./source-types";

const FILE = ".cache/typos.ts";

const PRELUDE = `
import type { ActionInput } from "../src/rules";
import { note, setStatus } from "../src/rules/common/effects";
import { addToPool } from "../src/rules/common/pools";
import { isAction, type Action, type Reason } from "../src/rules/common/rule-set";
import type { D100Fight, D100Fighter } from "../src/rules/d100/state";
import type { Translate } from "../src/text/translate";
declare const [fight, fighter, t, action]: [D100Fight, D100Fighter, Translate, Action];
declare function send(input: ActionInput): void;
declare function refuse(reason: Reason): void;`;

/** A line, the word in it that is right, and one that is not. */
const SLIPS = [
  ['send({ type: "damage", targets: [], amount: 1, asAttack: true });', "asAttack", "asAtack"],
  ['send({ type: "act", fighter: "a", activity: "guard" });', "guard", "gaurd"],
  ['isAction(action, "wrapUp");', "wrapUp", "wrapup"],
  ['t("Reason.noTarget");', "noTarget", "noTraget"],
  ["t(`Rank.d6.${'back' as const}`);", "back", "middle"],
  ['refuse({ key: "noTarget" });', "noTarget", "noTraget"],
  ['note(fight, "rest");', "rest", "rests"],
  ["fighter.statuses.unconscious;", "unconscious", "unconcious"],
  ["fighter.statuses.prone;", "prone", "stunned"],
  ['setStatus(fight, fighter, "prone", true);', "prone", "prne"],
  ['addToPool(fight, fighter, "mp", 1);', "mp", "pm"],
] as const;

it("compiles each line, but not with its typo", () => {
  const wrong = SLIPS.map(([line, right, typo]) => line.replace(right, typo));
  const lines = [...PRELUDE.split("\n"), ...SLIPS.map(([line]) => line), ...wrong];
  mkdirSync(".cache", { recursive: true });
  writeFileSync(FILE, lines.join("\n"));
  const { program } = compile([FILE]);
  const file = program.getSourceFile(FILE)!;
  const refused = program
    .getSemanticDiagnostics(file)
    .map(({ start }) => lines[file.getLineAndCharacterOfPosition(start!).line]);
  expect(refused).toEqual(wrong);
});
