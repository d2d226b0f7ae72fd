// The party's bag and purse, beside what one of the user's characters carries.
import type { GameId } from "../../../rules/common/games";
import { BAG, type Pile, pileOf } from "../../../rules/common/goods";
import { moneyOf } from "../../../rules/common/receiving";
import { type CoreKey, inBackground, notify, t, world } from "../../core/system";
import { loadBag } from "../../store/bags";
import { carriedBy, itemDataOf, quantityOf } from "../../store/goods";
import { actions, type Click } from "../shared/actions";
import { droppedDocument } from "../shared/dom";
import { template } from "../shared/templates";
import { summaryOf } from "./catalogue";
import { isHandedOver, isPortable } from "./portable";
import { openShop } from "./shop";
import { askToStash, discard, handOver, splitPurse, stashCopy, takeFromBag } from "./trades";
import { openTrading, type TraderView, TradingWindow } from "./trading-window";

interface PileView {
  id: string;
  name: string;
  img: string;
  summary: string;
  quantity: number;
}

interface BagContext {
  game: GameId;
  isGM: boolean;
  purseLabel: string;
  purse: number;
  piles: PileView[];
  trader: TraderView | null;
  carried: PileView[];
}

const BAG_WINDOW = template<BagContext>("loot/bag", ["loot/trader", "loot/pile"]);

function itemView(item: Item.Implementation): PileView {
  const { id, name, img } = item;
  return { id: id ?? "", name, img: img ?? "", summary: summaryOf(item), quantity: quantityOf(item) };
}

/** One whose data cannot be read is still listed, so that the GM can throw it away. */
function summaryOfPile(pile: Pile): string {
  try {
    return summaryOf(new Item.implementation(itemDataOf(pile, 1)));
  } catch (error) {
    console.warn(error);
    return "";
  }
}

function pileViews(game: GameId): PileView[] {
  const bag = loadBag(game);
  return Object.keys(bag.goods ?? {}).flatMap((id) => {
    const pile = pileOf(bag, id);
    return pile ? { id, name: pile.name, img: pile.img, summary: summaryOfPile(pile), quantity: pile.quantity } : [];
  });
}

/** A button with no `item` is about money. */
const handingOver = (to?: string): Click<SenretsuBag> =>
  async function ({ item: id }) {
    const item = id ? this.trader?.items.get(id) : null;
    if (this.trader && item !== undefined) await handOver(this.trader, item, to);
  };

class SenretsuBag extends TradingWindow {
  static override DEFAULT_OPTIONS = {
    window: { title: "SENRETSU.Bag.name" satisfies CoreKey },
    position: { width: 760, top: 70, left: 240 },
    actions: actions<SenretsuBag>({
      give: handingOver(),
      putIn: handingOver(BAG),
      take({ item = "" }) {
        return this.trader && takeFromBag(this.trader, item);
      },
      split() {
        return splitPurse(this.game, world().user.isGM ? undefined : this.trader);
      },
      discard({ item = "" }) {
        return discard(this.game, item);
      },
      stash() {
        return askToStash(this.game);
      },
      shop() {
        return openShop(this.game, this.trader);
      },
    }),
  };

  protected override draw(): Promise<string> {
    const { game, trader } = this;
    return BAG_WINDOW.render({
      game,
      isGM: world().user.isGM,
      purseLabel: t(`Bag.purse.${game}`),
      purse: moneyOf(loadBag(game)),
      piles: pileViews(game),
      trader: this.traderView(),
      carried: (trader ? carriedBy(trader) : [])
        .filter((item) => isPortable(item) && quantityOf(item) > 0)
        .map(itemView),
    });
  }

  /** An item from a character's sheet is put in. A GM can also drop in a copy of any other. */
  private async receiveDrop(event: DragEvent): Promise<void> {
    const item = await droppedDocument(event);
    if (!(item instanceof Item)) return;
    if (isHandedOver(item, this.game)) await handOver(item.parent, item, BAG);
    else if (world().user.isGM) await stashCopy(this.game, item);
    else notify("warn", t("Trade.onlyOwn"));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => inBackground(this.receiveDrop(event)));
  }
}

export const openBag = (game: GameId, trader?: Actor.Implementation): Promise<unknown> =>
  openTrading(SenretsuBag, "bag", game, trader);
