// What the bag and the shop share: the user acts in them as one of their characters.
import "../../../styles/loot/loot.css";
import type { GameId } from "../../../rules/common/games";
import { field, fieldView, type FieldView } from "../../../view/forms";
import { actorAt, SYSTEM, t, world } from "../../core/system";
import { publicImage } from "../../store/appearance";
import { partyOf } from "../../store/party";
import { closest, ignoreImeEnter, supportKeyboard, valueOfInput } from "../shared/dom";
import { isOpen } from "../shared/open";
import { drawAfterWrites } from "../shared/pacing";
import { SenretsuWindow } from "../shared/window";
import { moneyHeldBy } from "./trades";

export interface TraderView {
  name: string;
  img: string;
  moneyLabel: string;
  money: number;
  /** Only for a user who has several characters. */
  choice: FieldView | null;
}

/** The user's own character first. */
export function tradersOf(game: GameId): Actor.Implementation[] {
  const isOwn = (actor: Actor.Implementation): number => Number(actor === world().user.character);
  const owned = partyOf(game).filter(({ isOwner }) => isOwner);
  return owned.toSorted((a, b) => isOwn(b) - isOwn(a));
}

export abstract class TradingWindow extends SenretsuWindow {
  /** The uuid of the character that the user has chosen, or from whose sheet the window was opened. */
  chosen = "";

  constructor(
    readonly game: GameId,
    id: string,
  ) {
    super({ id });
  }

  get trader(): Actor.Implementation | undefined {
    const chosen = this.chosen ? actorAt(this.chosen) : null;
    return chosen?.isOwner ? chosen : tradersOf(this.game)[0];
  }

  protected traderView(): TraderView | null {
    const { trader, game } = this;
    if (!trader) return null;
    const choices = [...new Set([...tradersOf(game), trader])].map(({ uuid, name }) => ({ value: uuid, label: name }));
    const choice = fieldView(field(t, "trader", trader.uuid, { choices, label: t("Trade.trader") }));
    return {
      name: trader.name,
      img: publicImage(trader),
      moneyLabel: t(`Purse.${game}`),
      money: moneyHeldBy(trader),
      choice: choices.length > 1 ? choice : null,
    };
  }

  readonly followWrites = (): void => {
    if (isOpen(this)) this.follow();
  };

  /** Something that the window shows may have changed. */
  follow(): void {
    void this.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    supportKeyboard(this.element);
    ignoreImeEnter(this.element);
    this.element.addEventListener("change", (event) => {
      const select = closest(event, "[data-field=trader]");
      if (!select) return;
      this.chosen = String(valueOfInput(select));
      void this.render();
    });
  }
}

/** Each game has a window of each kind. */
export function openTrading(
  Window: new (game: GameId, id: string) => TradingWindow,
  kind: string,
  game: GameId,
  trader?: Actor.Implementation,
): Promise<TradingWindow> {
  const id = `${SYSTEM}-${kind}-${game}`;
  const open = foundry.applications.instances.get(id);
  const window = open instanceof TradingWindow ? open : new Window(game, id);
  if (trader) window.chosen = trader.uuid;
  return window.render({ force: true });
}

function followIf(isConcerned: (window: TradingWindow) => boolean): void {
  for (const window of foundry.applications.instances.values()) {
    if (window instanceof TradingWindow && isOpen(window) && isConcerned(window)) drawAfterWrites(window.followWrites);
  }
}

// This file is loaded when such a window is first opened, so until then nobody pays for these hooks.
for (const hook of ["createSetting", "updateSetting"] as const)
  Hooks.on(hook, ({ key }: { key: string }) => followIf(() => key === `${SYSTEM}.bags`));
for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
  Hooks.on(hook, ({ parent }: Item.Implementation) => followIf(({ trader }) => trader === parent));
Hooks.on("updateActor", (actor, changed) => followIf(({ trader }) => trader === actor || "ownership" in changed));
for (const hook of ["createActor", "deleteActor"] as const) Hooks.on(hook, () => followIf(() => true));
