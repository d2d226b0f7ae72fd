// The `system` of a d6 actor, whose maxima follow from its parameters.
import { forEachKey } from "../../../rules/common/fields";
import { type Part, sum } from "../../../rules/common/parts";
import { D6_ACTOR_FIELDS } from "../../../rules/d6/actor-fields";
import { D6_POOLS, type Maximum, maximumParts, PARAMETERS } from "../../../rules/d6/character";
import { declaredModel } from "../declared";
import { SPOILS_FIELDS } from "../loot";
import { followCounterMaxima, followMaximum, followOnTokens } from "../maxima";
import { FIGURE_FIELDS } from "../pictures";
import { PROFILE_FIELDS } from "../profile";

/** B4: a fall in Mind calls for a roll. An update's options reach every client, where the old value is gone. */
function markMindDropped(options: { mindDropped?: boolean }): void {
  options.mindDropped = true;
}

export class D6Actor extends declaredModel("d6Actor", {
  ...D6_ACTOR_FIELDS,
  ...FIGURE_FIELDS,
  ...PROFILE_FIELDS,
  ...SPOILS_FIELDS,
}) {
  /** `_source` is the stored data, where a maximum is null unless it was typed in. */
  partsOfMaximum(maximum: Maximum): Part[] {
    const typed = maximum === "slots" ? null : this._source[maximum].max;
    if (typed !== null) return [{ label: "fixed", value: typed }];
    return maximumParts(maximum, this.parameters, this[maximum].bonus);
  }

  /** Foundry calls this whenever the data has changed. What it sets is never stored. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    for (const pool of D6_POOLS) this[pool].max = sum(this.partsOfMaximum(pool));
  }

  /** What will be stored at a path once the update is done. */
  private storedAfter(changes: object, path: string): unknown {
    const changed: unknown = foundry.utils.getProperty(changes, `system.${path}`);
    return changed === undefined ? foundry.utils.getProperty(this._source, path) : changed;
  }

  private maximumAfter(changes: object, pool: (typeof D6_POOLS)[number]): number {
    const numberAt = (path: string): number => Number(this.storedAfter(changes, path));
    const parameters = forEachKey(PARAMETERS, (key) => numberAt(`parameters.${key}`));
    const formula = sum(maximumParts(pool, parameters, numberAt(`${pool}.bonus`)));
    const typed = this.storedAfter(changes, `${pool}.max`);
    return Math.max(0, Number(typed ?? formula));
  }

  /** Runs on the client that asks for the update, and may still add to it. */
  protected override async _preUpdate(changes: object, options: object, user: object): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes as never, options as never, user as never)) === false) return false;
    for (const pool of D6_POOLS) {
      const held = { value: this[pool].value, max: Math.max(0, this[pool].max ?? 0) };
      followMaximum({ changes, options }, pool, held, this.maximumAfter(changes, pool));
    }
    followCounterMaxima({ changes, options }, this.counters);
    if (Number(this.storedAfter(changes, "mind.value")) < this.mind.value) markMindDropped(options);
    return undefined;
  }

  /** Runs on every client, once the update is stored. */
  protected override _onUpdate(changed: object, options: object, userId: string): void {
    super._onUpdate(changed as never, options as never, userId);
    followOnTokens(this.parent, options, userId);
  }
}
