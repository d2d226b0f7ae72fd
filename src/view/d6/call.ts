// The rolls that the GM can call for in the d6 game.
import { ROLLABLES, termsOf } from "../../rules/d6/rollables";
import type { D6Fight } from "../../rules/d6/state";
import { field, numberIn } from "../forms";
import type { CallStyle } from "../party/call";
import { rollableName } from "./rollable-names";

export const d6CallStyle: CallStyle<D6Fight> = {
  rollables: (t) => ROLLABLES.map((id) => ({ value: id, label: rollableName(t, id) })),
  ownSkills: ({ statBlock }) => statBlock.skills.flatMap(({ id, name }) => (name === undefined ? [] : { id, name })),
  termsOf(_fight, fighter, id) {
    const terms = termsOf(fighter, id);
    return terms && { ...terms, mind: id === "mind" };
  },
  difficultyFields: (t) => [field(t, "difficulty", 0, { hint: t("Party.d6Hint") })],
  difficultyIn: (values) => numberIn(values, "difficulty"),
  partyPool: "vigour",
};
