// The form for damage after a called roll, in which those who have failed are ticked.
import { type Receipt, titleOf } from "../../referee/receipt";
import type { Translate } from "../../text/translate";
import { unpunishedIn } from "../cards/called";
import { isSecretCall } from "../cards/secrets";
import { field, type Form, headed } from "../forms";
import { amountFields } from "../offers/fields";

/** A tick's name is this and the fighter's uuid. */
export const HURT = "hurt/";

export function hurtFailedForm(receipt: Receipt, t: Translate): Form {
  const failed = unpunishedIn(receipt);
  const ticks = receipt.cast.map((each) => field(t, HURT + each.uuid, failed.includes(each), { label: each.name }));
  const cause = isSecretCall(receipt) ? "" : (titleOf(receipt)?.caption ?? "");
  const fields = amountFields(t, receipt.game, "damage", cause);
  return { title: t("Tool.damage"), fields: [...fields, ...headed(t("Party.whoTakesIt"), ticks)] };
}
