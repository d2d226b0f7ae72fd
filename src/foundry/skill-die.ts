import { choicesOf, field } from "../view/forms";
import { askForm } from "./apps/dialogs";
import { SYSTEM, t, world } from "./system";

let asking = false;

/** B2: the page never names the skill die, so a GM is asked when the world first takes up the d6 game. */
export async function askSkillDie(): Promise<void> {
  const { settings, user } = world();
  if (asking || !user.isGM || settings.get(SYSTEM, "skillDieAsked")) return;
  asking = true;
  const choices = choicesOf(t, "Setting.skillDie", ["d6", "d10"]);
  const fields = [
    field(t, "skillDie", settings.get(SYSTEM, "skillDie"), { label: t("Setting.skillDie.name"), choices }),
  ];
  const form = { title: t("Setting.skillDie.name"), intro: t("Setting.skillDie.hint"), fields };
  // The sheet of the actor that raised the question opens a moment later, and would cover it.
  const values = await askForm(form, { modal: true }).finally(() => (asking = false));
  if (!values) return;
  await settings.set(SYSTEM, "skillDie", values.skillDie === "d10" ? "d10" : "d6");
  await settings.set(SYSTEM, "skillDieAsked", true);
}
