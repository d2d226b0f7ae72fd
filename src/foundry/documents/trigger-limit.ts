// An item cannot be given more triggers than the limit, whoever writes it.
import { MAX_TRIGGERS } from "../../rules/common/trigger-fields";
import { notify, t } from "../core/system";

/** `data` is an item, or an update of one. The user is told of a refusal. */
export function refusesTriggers(name: string, data: object): boolean {
  const triggers: unknown = foundry.utils.getProperty(data, "system.triggers");
  // Core also takes a list as an object with numbers for keys.
  const isOver = Object.keys(triggers ?? []).length > MAX_TRIGGERS;
  if (isOver) notify("warn", t("Editor.tooMany", { name, max: MAX_TRIGGERS }));
  return isOver;
}
