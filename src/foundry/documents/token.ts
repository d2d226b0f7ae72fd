// Our TokenDocument: a fighter can outlive its token.
import { joinList } from "../../text/translate";
import { notify, t, world } from "../core/system";
import { fightersOutliving, outlivesToken, releaseTokens } from "../roster/fighter-tokens";

export class SenretsuToken extends TokenDocument {
  /**
   * A fighter's token is in combat as soon as it is placed. A GM who then toggles it, as they would in any other
   * system, must not lose the fighter's rank, plan and timers by that.
   */
  static override deleteCombatants(
    ...[tokens, options]: Parameters<typeof TokenDocument.deleteCombatants>
  ): ReturnType<typeof TokenDocument.deleteCombatants> {
    const combat = options?.combat ?? ui.combat?.viewed;
    const staying = tokens.filter((token) => combat?.getCombatantsByToken(token).some(outlivesToken) ?? false);
    const names = staying.map(({ name }) => name);
    if (staying.length > 0) notify("info", t("Join.stays", { names: joinList(t, names), tools: t("Panel.gm") }));
    return super.deleteCombatants(
      tokens.filter((token) => !staying.includes(token)),
      options,
    );
  }

  protected static override async _preDeleteOperation(
    documents: TokenDocument.Implementation[],
    operation: TokenDocument.Database.Delete,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preDeleteOperation(documents, operation, user)) === false) return false;
    if (!world().user.isGM && fightersOutliving(documents).length > 0) {
      notify("warn", t("Join.gmDeletes"));
      return false;
    }
    await releaseTokens(documents);
    return undefined;
  }
}
