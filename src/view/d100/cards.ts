// What is particular to the cards of the d100 game.
import type { NoteLine } from "../../rules/common/lines";
import type { NotedPlan } from "../../rules/d100/declarations-card";
import { memberOf, nameOf, type Reader, showsNumbers } from "../cards/reader";
import type { CardStyle } from "../cards/style";
import { knowsPlan, planText } from "./intent";
import { numbered } from "./several-actions";
import { unarmedName } from "./unarmed";

function planData(reader: Reader, { who, whom, data }: NoteLine): NoteLine["data"] {
  const { viewer } = reader;
  const { side, name, item, nth, to, ...plan } = data as NotedPlan;
  const planner = memberOf(reader, who);
  const isKnown = planner && knowsPlan(viewer, planner, side);
  const means = isKnown ? (unarmedName(viewer.t, item) ?? name) : null;
  const text = planText(viewer.t, { ...plan, to: to || null }, means, nameOf(reader, whom));
  return { plan: nth ? numbered(nth, text) : text };
}

/** A10: a side's best 知識 is a number of whoever has it. */
function knowledgeData(reader: Reader, { who = "", whom = "", data }: NoteLine): NoteLine["data"] {
  const unknown = reader.viewer.t("Card.unknown");
  return {
    ...data,
    ...(!showsNumbers(reader, who) && { party: unknown }),
    ...(!showsNumbers(reader, whom) && { foes: unknown }),
  };
}

export const d100CardStyle: CardStyle = {
  rules: { attack: "A18", spell: "A22", survival: "A24", damage: "A24" },
  usualRule: "A3",
  selfNamedTitles: ["attack", "spell", "use", "check.skill"],
  builtInName: unarmedName,
  routineTitles: ["survival", "round", "roundEnd"],
  secretAmounts: ["armour"],
  // A monster's digit roll beside its total would give its 攻撃力 away.
  alwaysShowsDice: false,
  lostPlans: "Loss.declare",
  skillOf: (t, { label, parts: [base] }) =>
    label === "check" ? base && (base.name ?? t(`Part.${base.label}`)) : undefined,
  noteData(reader, note) {
    if (note.data && note.key.startsWith("plan.")) return planData(reader, note);
    return note.key.startsWith("declaresFirst.") ? knowledgeData(reader, note) : note.data;
  },
  isSecretRoll({ step, inputs }, { hidden, concealed }) {
    if (inputs.kind === "plain") return hidden;
    return concealed && (inputs.kind === "chain" || step === "armour");
  },
};
