// What is particular to the cards of the d100 game.
import type { CardStyle } from "../cards/style";

export const d100CardStyle: CardStyle = {
  rules: { attack: "A18", spell: "A22", survival: "A24", damage: "A24" },
  usualRule: "A3",
  selfNamedTitles: ["attack", "spell", "use", "check.skill"],
  routineTitles: ["survival", "round", "roundEnd"],
  secretAmounts: ["armour"],
  // A monster's digit roll beside its total would give its 攻撃力 away.
  alwaysShowsDice: false,
  lostPlans: "Loss.declare",
  isSecretRoll({ step, inputs }, { hidden, concealed }) {
    if (inputs.kind === "plain") return hidden;
    return concealed && (inputs.kind === "chain" || step === "armour");
  },
};
