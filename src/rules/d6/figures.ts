// C9: the numbers that are told of a d6 monster.
import type { Figure } from "../common/reveal";
import { PARAMETERS } from "./character";
import type { D6Fight, D6Fighter } from "./state";

export const figuresOf = (_fight: D6Fight, { statBlock }: D6Fighter): Figure[] =>
  PARAMETERS.map((id) => ({ label: `Part.d6.${id}`, value: statBlock.parameters[id] }));
