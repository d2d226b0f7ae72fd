// An actor's items, as templates/sheets/items.hbs lists them.
import type { FieldView } from "../../../view/forms";
import type { PanelView } from "../../../view/panel";
import { t, world } from "../../core/system";
import { gameOf, isPassiveTalent } from "../../models/subtypes";
import { BelongingData } from "../../models/possessions";
import { itemsInUse } from "../../store/forms";
import { isHandedOver } from "../loot/portable";
import { itemWords } from "../triggers/item-host";
import { GAME_SHEETS } from "./games";
import { inputViews } from "./input-views";
import type { ItemSection } from "./layout";

interface ItemLine {
  id: string;
  name: string;
  img: string;
  detail: string;
  words: string;
  offers: PanelView["offers"];
  inputs: FieldView[];
  /** Whether this user can hand it over. */
  isGivable: boolean;
}

export interface ItemSectionView {
  type: string;
  label: string;
  /** The tip of the button that adds one. */
  add: string;
  empty: string;
  staysOpen: boolean;
  items: ItemLine[];
}

function itemDetail(item: Item.Implementation): string {
  const game = gameOf(item);
  const system: unknown = item.system;
  if (system instanceof BelongingData) return system.price ? t(`Sheet.price.${game}`, { price: system.price }) : "";
  if (isPassiveTalent(item)) return t("Talent.passive");
  return GAME_SHEETS[game].itemDetail?.(item) ?? "";
}

function itemLine(item: Item.Implementation, paths: readonly string[], panel: PanelView): ItemLine {
  return {
    id: item.id ?? "",
    name: item.name,
    img: item.img ?? "",
    detail: itemDetail(item),
    words: itemWords(item),
    offers: panel.offers.filter((offer) => offer.item === item.id),
    inputs: inputViews(item, paths),
    isGivable: isHandedOver(item, gameOf(item)),
  };
}

export function itemSectionView(
  actor: Actor.Implementation,
  section: ItemSection,
  panel: PanelView,
  editing: boolean,
): ItemSectionView {
  const { type } = section;
  const paths = editing ? section.editing : (section.playing ?? []);
  const items = itemsInUse(actor).filter((item) => item.type === type);
  return {
    type,
    label: t(`Section.${type}`),
    add: t("Sheet.add", { kind: world().i18n.localize(`TYPES.Item.${type}`) }),
    empty: t(`Empty.${type}`),
    staysOpen: section.staysOpen ?? false,
    items: items.map((item) => itemLine(item, paths, panel)),
  };
}
