// The rolls that the GM can call for in the d100 game.
import { ROLLABLES, termsOf } from "../../rules/d100/rollables";
import type { D100Fight } from "../../rules/d100/state";
import type { CallStyle } from "../party/call";
import { rollableName } from "./checks";
import { difficultyFields, difficultyIn } from "./difficulty";

export const d100CallStyle: CallStyle<D100Fight> = {
  rollables: (t) => ROLLABLES.map((id) => ({ value: id, label: rollableName(t, id) })),
  ownSkills: ({ statBlock }) => statBlock.skills,
  termsOf,
  difficultyFields,
  difficultyIn,
  partyPool: "money",
};
