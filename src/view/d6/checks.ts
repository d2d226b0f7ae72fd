// The offers to roll a skill, a parameter, a dodge or the mind from a sheet of the d6 game.
import type { D6Input } from "../../rules/d6/actions";
import { upNow } from "../../rules/d6/order";
import { ROLLABLES } from "../../rules/d6/rollables";
import { type Skill, skillOf } from "../../rules/d6/state";
import { choicesOf, field, textIn } from "../forms";
import type { Offer } from "../offers/offer";
import { type D6Context, skillName } from "./context";
import { rollableName } from "./rollable-names";

/** B3: on its own turn a fighter says whether the roll is its action or one that the GM called for. */
function skillCheckOffer({ fight, fighter, viewer: { t } }: D6Context, skill: Skill): Offer {
  const label = skillName(t, skill);
  const why = field(t, "why", "action", { choices: choicesOf(t, "Form.whyChoice", ["action", "called"]) });
  return {
    id: `check:${skill.id}`,
    label,
    group: "sheet",
    form: upNow(fight) === fighter ? { title: label, fields: [why] } : undefined,
    build(_, values): D6Input {
      if (textIn(values, "why") === "action") return { type: "skill", fighter: fighter.id, skill: skill.id };
      return { type: "check", fighter: fighter.id, stat: skill.id };
    },
  };
}

export function checkOffers(context: D6Context): Offer[] {
  const { fighter, viewer } = context;
  const free = ROLLABLES.filter((id) => !skillOf(fighter, id)).map((id): Offer => ({
    id: `check:${id}`,
    label: rollableName(viewer.t, id),
    group: "sheet",
    build: (): D6Input => ({ type: "check", fighter: fighter.id, stat: id }),
  }));
  return [...fighter.statBlock.skills.map((skill) => skillCheckOffer(context, skill)), ...free];
}
