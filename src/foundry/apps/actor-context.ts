import { POOLS } from "../../rules";
import { COUNTER, heldIn, spendable } from "../../rules/common/evening";
import { fieldView } from "../../view/forms";
import { panelView } from "../../view/panel";
import { historyView, poolLabel } from "../../view/pools";
import { presenterOf } from "../../view/presenters";
import { barView, statusViews } from "../../view/tracker";
import { partsText, signed } from "../../view/viewer";
import { D100Armour } from "../models/d100";
import { D6Actor } from "../models/d6";
import { BelongingData, type Possessions } from "../models/possessions";
import { t, world } from "../system";
import { layoutOf } from "./actor-layout";
import type { PlacedSeat } from "./offers";
import { inputFor, rowViews } from "./sheet-fields";

function poolView(actor: Actor.Implementation, pool: string): object {
  const system: unknown = actor.system;
  const held = Reflect.get(actor.system, pool) as number | { value: number; max: number };
  const label = t(`Pool.${pool}`);
  if (typeof held === "number") return { label, path: pool, value: held, tip: t("Sheet.poolTip") };
  const derived = POOLS.d6.find((each) => each === pool);
  const parts =
    derived && system instanceof D6Actor
      ? `${t("Sheet.maximum")}: ${partsText(t, system.partsOfMaximum(derived))} `
      : "";
  return {
    label,
    path: `${pool}.value`,
    ...held,
    hasMax: true,
    ...barView(held.value, held.max),
    tip: parts + t("Sheet.poolTip"),
  };
}

function gearDetail(system: unknown, game: string): string {
  if (system instanceof BelongingData) return system.price ? t(`Sheet.price.${game}`, { price: system.price }) : "";
  if (!(system instanceof D100Armour)) return "";
  const effects = (["defence", "evasion", "hit", "magic", "resistance"] as const).filter((key) => system[key] !== 0);
  return effects.map((key) => `${t(`Total.${key}`)} ${signed(system[key])}`).join(" · ");
}

/** All that the actor sheet shows to a user who may see its numbers. */
export function actorContext(actor: Actor.Implementation, seat: PlacedSeat, editing: boolean): object {
  const { fight, fighter, viewer } = seat;
  const layout = layoutOf(fight.game, fighter.pc);
  const presenter = presenterOf(fight);
  const panel = panelView(seat);
  const inputs = (paths: string[]): object[] => paths.map((path) => fieldView(inputFor(actor, path)));
  const sections = (types: Record<string, string[]>): object[] =>
    Object.entries(types).map(([type, paths]) => ({
      type,
      label: t(`Section.${type}`),
      add: t("Sheet.add", { kind: world().i18n.localize(`TYPES.Item.${type}`) }),
      empty: t(`Empty.${type}`),
      items: actor.items
        .filter((item) => item.type === type)
        .sort((a, b) => a.sort - b.sort)
        .map((item) => ({
          ...{ id: item.id, name: item.name, img: item.img, detail: gearDetail(item.system, fight.game) },
          offers: panel.offers.filter((offer) => offer.item === item.id),
          inputs: (editing
            ? paths
            : paths.filter((path) => path === "worn" || (path === "quantity" && item.system instanceof BelongingData))
          ).map((path) => fieldView(inputFor(item, path))),
        })),
    }));
  const lists = Object.entries(layout.lists).map(([path, keys]) => ({
    ...{ path, label: t(`Section.${path}`), add: t(`Sheet.addRow.${path}`) },
    rows: rowViews(actor, path).map(({ index, drawn }) => ({
      drawn,
      inputs: inputs(keys.map((key) => `${path}.${index}.${key}`)),
    })),
  }));
  const counterRows = rowViews(actor, "counters");
  const others = panel.offers.filter(({ item }) => !item);
  const affinities = actor.system instanceof D6Actor ? actor.system.affinities : [];
  return {
    panel: { ...panel, offers: others, hasMore: others.some(({ group }) => group === "more") },
    facts: presenter.sheet(seat),
    hp: { ...poolView(actor, "hp"), shock: barView(fighter.pools.hp / 2, fighter.sheet.maxHp).percent },
    pools: [
      ...layout.pools.map((pool) => ({ ...poolView(actor, pool), pool: spendable(fighter).includes(pool) && pool })),
      ...(actor.system as unknown as Possessions).counters.map(({ id, name, value, max }, index) => ({
        ...{ label: name, path: `counters.${index}.value`, pool: COUNTER + id, value, max },
        ...{ drawn: counterRows[index]?.drawn, hasMax: max !== null, tip: t("Sheet.poolTip") },
      })),
    ],
    purse: (fight.game === "d100" && fighter.pc ? ["money", "xp"] : ["money"]).map((path) => ({
      path,
      label: poolLabel(t, fight.game, path),
      value: heldIn(fighter, path),
    })),
    history: historyView(fight, fighter, t),
    rank: t(`Rank.${fight.game}.${fighter.post.rank}`),
    statuses: statusViews(fight, fighter, viewer),
    tags: [
      ...presenter.tags(fight, fighter, viewer),
      ...affinities.map(({ element, multiplier }) => ({ text: `${element} ×${multiplier}` })),
    ],
    actions: sections(layout.actions),
    gear: sections(layout.gear),
    essentials: editing ? inputs(layout.essentials) : [],
    details: inputs(layout.details),
    lists,
  };
}
