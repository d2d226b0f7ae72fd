import { requiredStrength, weaponCap } from "../../rules/d100/totals";
import { baseDamage } from "../../rules/d6/dice";
import { fieldView } from "../../view/forms";
import { plain } from "../../view/viewer";
import { gameOfType } from "../models/base";
import { D100Spell, D100Weapon } from "../models/d100";
import { D6Attack } from "../models/d6";
import { PARTIALS, t, templatePath, world } from "../system";
import { ItemSheetBase } from "./sheet-base";
import { inputFor, itemPaths } from "./sheet-fields";

/** What follows from the fields. */
function summaryOf(system: unknown): string | null {
  if (system instanceof D6Attack) return t("Sheet.baseDamage", { dice: baseDamage(system.level).join("d") });
  if (!(system instanceof D100Weapon)) return null;
  const strength = requiredStrength(system);
  return t("Sheet.weaponSummary", {
    cap: weaponCap(system),
    strength: strength === null ? t("Common.none") : plain(strength),
  });
}

function hasRange(system: unknown): boolean {
  if (system instanceof D100Spell) return system.reach === "far";
  return !(system instanceof D100Weapon) || system.kind !== "melee";
}

export class SenretsuItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = { classes: ["senretsu-item"], position: { width: 460, height: "auto" } };
  static override PARTS = {
    body: { template: templatePath("item-sheet"), templates: PARTIALS, scrollable: [""] },
    notes: { template: templatePath("notes") },
  };

  override async ownContext(): Promise<object> {
    const item = this.document;
    return {
      ...(await this.notesContext()),
      game: gameOfType(item.type),
      kind: world().i18n.localize(`TYPES.Item.${item.type}`),
      summary: summaryOf(item.system),
      inputs: itemPaths(item)
        .filter((path) => path !== "range" || hasRange(item.system))
        .map((path) => fieldView(inputFor(item, path))),
    };
  }
}
