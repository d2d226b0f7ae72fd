// The d6 game's page never names the skill die (B2), so a GM is asked when the world first takes up the game.
import { D6_CHOICES } from "../../../rules/d6/settings";
import { choicesOf, field, type Form } from "../../../view/forms";
import { SYSTEM, t, world } from "../../core/system";
import { askForm } from "../shared/lazy-dialogs";

export const isSkillDieSettled = (): boolean => world().settings.get(SYSTEM, "skillDieAsked");

export async function settleSkillDie(): Promise<void> {
  await world().settings.set(SYSTEM, "skillDieAsked", true);
}

function skillDieForm(): Form {
  const label = t("Setting.skillDie.name");
  const choices = choicesOf(t, "Setting.skillDie", D6_CHOICES.skillDie);
  const fields = [field(t, "skillDie", world().settings.get(SYSTEM, "skillDie"), { label, choices })];
  return { title: label, intro: t("Setting.skillDie.hint"), fields };
}

let isAsking = false;

export async function askSkillDie(): Promise<void> {
  const { settings, user } = world();
  if (isAsking || !user.isGM || isSkillDieSettled()) return;
  isAsking = true;
  // The sheet of the actor that raised the question opens a moment later, and would cover it.
  const values = await askForm(skillDieForm(), { modal: true }).finally(() => {
    isAsking = false;
  });
  if (!values) return;
  await settings.set(SYSTEM, "skillDie", values.skillDie === "d10" ? "d10" : "d6");
  await settleSkillDie();
}
