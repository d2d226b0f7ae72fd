import { POOLS } from "../rules";
import { withoutCarried } from "../rules/common/carried";
import { COUNTER, heldIn, spendable } from "../rules/common/evening";
import type { Fight, Fighter, GameId } from "../rules/common/fight";
import { type Part, sum } from "../rules/common/parts";
import { PLAIN_GOAL } from "../rules/d100/dice";
import { spellParts } from "../rules/d100/spell";
import { type D100Fight, type D100Fighter, STATS } from "../rules/d100/state";
import { evasionParts, gearParts, hitParts, powerParts } from "../rules/d100/totals";
import { baseDamage, highestCancelling } from "../rules/d6/dice";
import { profileOf } from "../rules/d6/profile";
import { dodgeParts, sidesOfDie, skillParts } from "../rules/d6/skills";
import type { D6Fight, D6Fighter } from "../rules/d6/state";
import { poolLabel } from "../view/pools";
import type { Translate } from "../view/viewer";
import type { ItemData } from "./actors";
import { cellText } from "./cells";
import { ORDER_STAT } from "./drafts";
import { labelOf, slotOf, type Target } from "./labels";
import { type Palette, readPalette } from "./palette";
import { ACTOR_SLOTS, defaultsOf, ITEM_SLOTS, ITEM_TYPES } from "./targets";
import { valueAt } from "./words";

type Line = [command: string, comment: string];

const plus = (value: number): string => (value < 0 ? String(value) : `+${value}`);

function d100Lines(t: Translate, fight: D100Fight, fighter: D100Fighter): Line[] {
  const { sheet } = fighter;
  const roll = (parts: Part[]): string => `1D100${plus(sum(parts))}`;
  return [
    ...sheet.weapons.flatMap((weapon): Line[] => [
      [
        roll(hitParts(fight, fighter, { weapon, move: "still", target: null })),
        t("Palette.hit", { name: weapon.name }),
      ],
      [`1D10${plus(sum(powerParts(fighter, weapon)))}`, t("Palette.firstDamage", { name: weapon.name })],
    ]),
    ...sheet.spells.flatMap(({ name, effect, digits, bonus }): Line[] => {
      const casting: Line = [roll(gearParts(fight, fighter, "magic")), t("Palette.cast", { name })];
      if (effect === "none" || digits === 0) return [casting];
      const label = t(effect === "damage" ? "Palette.firstDamage" : "Palette.firstHealing", { name });
      return [casting, [`${digits}D10${plus(sum(spellParts(fighter, bonus, effect, [])))}`, label]];
    }),
    [roll(evasionParts(fight, fighter, null)), t("Total.evasion")],
    [`1D10${plus(sum(gearParts(fight, fighter, "defence")))}`, t("Total.defence")],
    ...(["magic", "resistance"] as const).map((id): Line => [roll(gearParts(fight, fighter, id)), t(`Total.${id}`)]),
    ...STATS.map((id) => t(`Field.d100.stats.${id}`)).map((name): Line => [`1D100+{${name}}>=${PLAIN_GOAL}`, name]),
    ...sheet.skills.map(({ name, value }): Line => [`1D100${plus(value)}>=${PLAIN_GOAL}`, name]),
  ];
}

function d6Lines(t: Translate, { settings }: D6Fight, fighter: D6Fighter): Line[] {
  // B2: the goal is the highest face that succeeds, so that a 1 always does and the top face never.
  const under = (target: number, sides = sidesOfDie(settings.skillDie)): string =>
    `1D${sides}<=${Math.max(1, highestCancelling(sides, target, 0))}`;
  const attacks = fighter.sheet.attacks.flatMap(({ id, name, bonusDice }): Line[] => {
    const { target, level, critical } = profileOf(fighter, { item: id, combine: null, levels: null, modifiers: [] });
    const lines: Line[] = [
      [under(sum(target)), t("Palette.hit", { name })],
      [baseDamage(level).join("D"), t("Palette.damage", { name })],
    ];
    return bonusDice > 0 ? [...lines, [`${bonusDice}B6>=${sum(critical)}`, t("Palette.bonus", { name })]] : lines;
  });
  return [
    ...attacks,
    [under(sum(dodgeParts(fighter))), t("Total.evasion")],
    ...fighter.sheet.skills.map(({ id, name }): Line => [
      under(sum(skillParts(fighter, id, "check"))),
      name ?? t(`Skill.${id}`),
    ]),
    [under(fighter.pools.mind, sidesOfDie(settings.mindDie)), t("Pool.mind")],
  ];
}

/** An actor with its prepared data. */
export interface Exported extends ItemData {
  items: ItemData[];
  palette: Palette;
}

/** The stats always, and the rest where it differs from the default. */
function paramsOf(t: Translate, game: GameId, actor: Exported): { label: string; value: string }[] {
  const describe = (data: ItemData, paths: string[], item?: Target["item"]): { label: string; value: string }[] => {
    const defaults = defaultsOf(data.type);
    return paths.flatMap((path) => {
      const slot = slotOf(game, { path, item });
      const value = path === "name" ? data.name : valueAt(data.system, path);
      const isDefault = JSON.stringify(value) === JSON.stringify(valueAt(defaults, path));
      // A condition of the GM's own exists in this world only.
      const isLocal = slot?.kind === "choice" && !slot.choices.includes(String(value));
      if (isLocal || (isDefault && !/^(stats\.|parameters\.|level$|skill$)/.test(path))) return [];
      return { label: labelOf(t, game, { path, item }), value: cellText(t, slot, value) };
    });
  };
  const own = Object.keys(ACTOR_SLOTS[game]).filter((path) => !/^(name|notes|sp)$|\.(value|max)$/.test(path));
  const items = ITEM_TYPES[game].flatMap((type) =>
    actor.items
      .filter((item) => item.type === type)
      .flatMap((item, i) => describe(item, Object.keys(ITEM_SLOTS[type]), { type, n: i + 1 })),
  );
  return [...describe(actor, own), ...items];
}

/** All that is spent in play. Ccfolia reads a maximum of 0 as none. */
function statusOf(t: Translate, game: GameId, { system }: Exported, fighter: Fighter): object[] {
  const pools = POOLS[game].map((pool) => ({
    label: t(`Pool.${pool}`),
    value: valueAt(system, `${pool}.value`),
    max: valueAt(system, `${pool}.max`),
  }));
  const others = spendable(fighter).filter((pool) => pool === "sp" || pool.startsWith(COUNTER));
  return [
    ...pools,
    ...others.map((pool) => ({
      label: poolLabel(t, game, pool, fighter),
      value: heldIn(fighter, pool),
      max: fighter.sheet.limits?.[pool] ?? 0,
    })),
  ];
}

/** Ccfolia's clipboard JSON. The notes stay behind, since they can hold the GM's secrets. */
export function pieceJson(t: Translate, actor: Exported, fight: Fight, fighter: Fighter): string {
  const { game } = fight;
  const lasting = withoutCarried(fighter);
  const made =
    game === "d100"
      ? d100Lines(t, fight as D100Fight, lasting as D100Fighter)
      : d6Lines(t, fight as D6Fight, lasting as D6Fighter);
  const comments = new Set(made.map(([, comment]) => comment));
  const kept = readPalette(actor.palette, game, actor.system).rollable.filter(({ comment }) => !comments.has(comment));
  const lines = [...made, ...kept.map(({ text, comment }) => [text, comment])];
  const data = {
    name: actor.name,
    initiative: valueAt(actor.system, ORDER_STAT[game]),
    status: statusOf(t, game, actor, fighter),
    params: paramsOf(t, game, actor),
    commands: lines.map((line) => line.join(" ").replace(/\s+/g, " ").trim()).join("\n"),
  };
  return JSON.stringify({ kind: "character", data });
}
