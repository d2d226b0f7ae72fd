// The GM's button on a called roll that deals damage to those who have failed it.
import type { Receipt } from "../../../referee/receipt";
import { ticked } from "../../../view/forms";
import { hpChangeIn } from "../../../view/offers/fields";
import { HURT, hurtFailedForm } from "../../../view/party/hurt-failed";
import { actorAt, t } from "../../core/system";
import { actOnActors } from "../shared/act";
import { askForm } from "../shared/dialogs";

export async function hurtFailed(receipt: Receipt): Promise<void> {
  const values = await askForm(hurtFailedForm(receipt, t));
  if (values) await actOnActors(ticked(values, HURT).map(actorAt), hpChangeIn(values, "damage"));
}
