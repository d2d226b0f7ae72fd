// The Roll of a dice command from the chat or a palette.
import type { DiceGroup } from "../../rules/common/questions";

interface CommandOptions {
  /** Its total could be damage or healing, unlike that of a test or a choice. */
  isAmount: boolean;
}

/** Its formula holds only the dice. Its total is the command's, by BCDice's arithmetic. The name never changes. */
export class DiceCommandRoll extends Roll {
  static async throw(groups: readonly DiceGroup[], options: CommandOptions): Promise<DiceCommandRoll> {
    const terms = groups.filter(([count]) => count > 0).map(([count, sides]) => `${count}d${sides}`);
    const roll = new DiceCommandRoll(terms.join(" + ") || "0", {}, options as Roll.Options);
    await roll.evaluate({ allowInteractive: false });
    return roll;
  }

  setTotal(total: number): void {
    this._total = total;
  }
}

/** The totals of a message's rolls that the GM can apply. Those of core's own `/r` count too. */
export function amountsIn({ rolls }: ChatMessage.Implementation): number[] {
  const amounts = rolls.filter(({ options }) => (options as Partial<CommandOptions>).isAmount !== false);
  return amounts.flatMap(({ total }) => (typeof total === "number" && Number.isFinite(total) ? total : []));
}
