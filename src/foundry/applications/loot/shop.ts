// The shop: every item that has a price, of the compendiums and the world, as far as the user may see them.
import type { GameId } from "../../../rules/common/games";
import { moneyOf } from "../../../rules/common/receiving";
import { type CoreKey, t } from "../../core/system";
import { loadBag } from "../../store/bags";
import { actions } from "../shared/actions";
import { closest, valueOfInput } from "../shared/dom";
import { showMatches } from "../shared/search";
import { template } from "../shared/templates";
import { type Shelf, shelvesOf, summaryOf } from "./catalogue";
import { priceOf } from "./portable";
import { buy, moneyHeldBy } from "./trades";
import { openTrading, type TraderView, TradingWindow } from "./trading-window";

interface WareView {
  uuid: string;
  name: string;
  img: string;
  summary: string;
  price: number;
}

interface ShopContext {
  game: GameId;
  trader: TraderView | null;
  purseLabel: string;
  purse: number;
  query: string;
  shelves: { label: string; wares: WareView[] }[];
}

const SHOP = template<ShopContext>("loot/shop", ["loot/trader"]);

function wareView(item: Item.Implementation): WareView {
  const { uuid, name, img } = item;
  return { uuid, name, img: img ?? "", summary: summaryOf(item), price: priceOf(item) };
}

async function wareAt(uuid = ""): Promise<Item.Implementation | null> {
  const item: unknown = await fromUuid(uuid);
  return item instanceof Item ? item : null;
}

/** Money is changed in place, since a redraw would break off the typing of a search. */
class SenretsuShop extends TradingWindow {
  static override DEFAULT_OPTIONS = {
    window: { title: "SENRETSU.Shop.title" satisfies CoreKey },
    position: { width: 480, top: 40, left: 400 },
    actions: actions<SenretsuShop>({
      async buy({ uuid }) {
        const item = await wareAt(uuid);
        if (item) await buy(item, this.trader ? [this.trader] : []);
      },
      async openItem({ uuid }) {
        await (await wareAt(uuid))?.sheet?.render(true);
      },
    }),
  };

  private shelves?: Promise<Shelf[]>;

  private query = "";

  protected override async draw(): Promise<string> {
    const { game, query } = this;
    this.shelves ??= shelvesOf(game);
    const shelves = (await this.shelves).flatMap(({ label, items }) => {
      const wares = items.filter((item) => priceOf(item) > 0).map(wareView);
      return wares.length > 0 ? { label, wares } : [];
    });
    const [purseLabel, purse] = [t(`Bag.purse.${game}`), moneyOf(loadBag(game))];
    return SHOP.render({ game, trader: this.traderView(), purseLabel, purse, query, shelves });
  }

  private all(selector: string): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>(selector)];
  }

  override follow(): void {
    const own = this.trader ? moneyHeldBy(this.trader) : 0;
    const purse = moneyOf(loadBag(this.game));
    for (const sum of this.all("[data-money=own]")) sum.textContent = String(own);
    for (const sum of this.all("[data-money=purse]")) sum.textContent = String(purse);
    for (const row of this.all("[data-price]"))
      row.classList.toggle("dear", Number(row.dataset.price) > Math.max(own, purse));
  }

  private search(): void {
    for (const list of this.all(".sr-piles")) showMatches(list, this.query);
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    super._replaceHTML(html, content);
    this.search();
    this.follow();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", (event) => {
      const input = closest(event, "[data-search]");
      if (!input) return;
      this.query = String(valueOfInput(input));
      this.search();
    });
  }
}

export const openShop = (game: GameId, trader?: Actor.Implementation): Promise<unknown> =>
  openTrading(SenretsuShop, "shop", game, trader);
