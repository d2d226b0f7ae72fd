// A28: bare hands, which are no item and are named in each reader's language.
import { UNARMED } from "../../rules/d100/unarmed";
import type { Translate } from "../../text/translate";

export const unarmedName = (t: Translate, item: string | null | undefined): string | undefined =>
  item === UNARMED.id ? t("Weapon.unarmed") : undefined;
