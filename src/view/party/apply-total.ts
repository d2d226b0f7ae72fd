// The form in which the GM says who takes a rolled total, as damage or as healing.
import { type Fight, SIDES } from "../../rules/common/fight";
import { sumOf } from "../../rules/common/parts";
import { plain } from "../../text/numbers";
import { joinList, type Translate } from "../../text/translate";
import { field, type Field, type Form, headed } from "../forms";
import { amountFields, type HpChange } from "../offers/fields";

/** A tick's name is this and the fighter's uuid. */
export const TAKER = "taker/";

interface Applying {
  type: HpChange["type"];
  /** Several, if the roll was repeated. */
  totals: readonly number[];
  /** The uuids of those who start ticked. */
  aimedAt: readonly string[];
}

function ticksOf(t: Translate, { fighters }: Fight, aimedAt: readonly string[]): Field[] {
  return SIDES.flatMap((side) => {
    const onSide = fighters.filter(({ combatant }) => combatant.side === side);
    const ticks = onSide.map(({ uuid, name }) => field(t, TAKER + uuid, aimedAt.includes(uuid), { label: name }));
    return headed(t(`Side.${side}`), ticks);
  });
}

export function applyTotalForm(t: Translate, fight: Fight, { type, totals, aimedAt }: Applying): Form {
  const amount = String(Math.max(0, Math.floor(sumOf(totals))));
  return {
    title: t(`Tool.${type}`),
    intro: totals.length > 1 ? t("Chat.apply.several", { totals: joinList(t, totals.map(plain)) }) : undefined,
    fields: [...amountFields(t, fight.game, type, "", amount), ...ticksOf(t, fight, aimedAt)],
  };
}
