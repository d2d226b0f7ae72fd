// The `system` of a d100 actor. The rules tell characters from monsters by subtype.
import { D100_ACTOR_FIELDS } from "../../../rules/d100/actor-fields";
import { D100_POOLS } from "../../../rules/d100/character";
import { declaredModel } from "../declared";
import { SPOILS_FIELDS } from "../loot";
import { followCounterMaxima, followMaximum, followOnTokens } from "../maxima";
import { FIGURE_FIELDS } from "../pictures";
import { PROFILE_FIELDS } from "../profile";

export class D100Actor extends declaredModel("d100Actor", {
  ...D100_ACTOR_FIELDS,
  ...FIGURE_FIELDS,
  ...PROFILE_FIELDS,
  ...SPOILS_FIELDS,
}) {
  /** Runs on the client that asks for the update, and may still add to it. */
  protected override async _preUpdate(changes: object, options: object, user: object): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes as never, options as never, user as never)) === false) return false;
    for (const pool of D100_POOLS) {
      const max: unknown = foundry.utils.getProperty(changes, `system.${pool}.max`);
      if (typeof max === "number") followMaximum({ changes, options }, pool, this[pool], max);
    }
    followCounterMaxima({ changes, options }, this.counters);
    return undefined;
  }

  /** Runs on every client, once the update is stored. */
  protected override _onUpdate(changed: object, options: object, userId: string): void {
    super._onUpdate(changed as never, options as never, userId);
    followOnTokens(this.parent, options, userId);
  }
}
