// Fighters with triggers, and what a viewer is told of their last action.
import { type Receipt, receiptOf } from "../../src/referee/receipt";
import type { Fight, Fighter } from "../../src/rules/common/fight";
import { type Carrier, newTrigger, type Trigger } from "../../src/rules/common/trigger-fields";
import { beatOf } from "../../src/view/battlefield/beats";
import { briefCard } from "../../src/view/cards/brief";
import { briefText } from "../../src/view/cards/brief-text";
import type { Viewer } from "../../src/view/viewer";
import * as d6 from "../rules/d6/build";

export const carrier = (name: string, kind: Carrier["kind"], ...triggers: Partial<Trigger>[]): Carrier => ({
  id: name,
  name,
  kind,
  triggers: triggers.map(newTrigger),
});

/** A stat block's part for one passive talent. */
export const passive = (name: string, ...triggers: Partial<Trigger>[]) => ({
  carriers: [carrier(name, "talent", ...triggers)],
});

/** A d6 stat block's part for one active talent. */
export const active = (name: string, rest: object, ...triggers: Partial<Trigger>[]) => ({
  ...passive(name, ...triggers),
  talents: [
    {
      id: name,
      name,
      img: "",
      active: true,
      costPool: "",
      cost: 0,
      uses: null,
      modifiers: [],
      range: "ranged" as const,
      skill: "" as const,
      triggers: triggers.map(newTrigger),
      ...rest,
    },
  ],
});

export const withBestiary = <T extends Fight>(fight: T, ...monsters: Fighter[]): T =>
  Object.assign(fight, { bestiary: Object.fromEntries(monsters.map((each) => [each.uuid, each])) });

/** As it is stored. */
export const receiptFor = (fight: Fight): Receipt =>
  JSON.parse(JSON.stringify(receiptOf(fight, [], { edited: false, forced: false })));

export const cardFor = (fight: Fight, viewer: Viewer) => briefCard(receiptFor(fight), "done", viewer);
export const beatFor = (fight: Fight, viewer: Viewer) => beatOf(receiptFor(fight), viewer);

/** The card without its working, heading first. */
export const told = (fight: Fight, viewer: Viewer) => briefText(viewer.t, cardFor(fight, viewer)).split("\n");

/** The hero's punch lands on the monster for 1. `more` are the dice of what follows. */
export function punched(monster: d6.Spec, more = "", bestiary: Fighter[] = []) {
  const { fight, m } = d6.duel({}, monster);
  Object.assign(m, { shape: { forms: [] } });
  d6.act(withBestiary(fight, ...bestiary), d6.attack("a", "m", "punch"), `2 d3:1 1 ${more}`);
  return fight;
}

/** A queen who speaks as she falls, and rises as `Winter` with 77 HP. */
export function queenFelled(spec: d6.Spec = {}) {
  const statBlock = passive(
    "Endless",
    { when: "fall", does: "say", text: "Not yet!" },
    { when: "fall", does: "transform", monster: "Winter" },
  );
  return punched({ hp: 1, statBlock, ...spec }, "", [d6.monster("Winter", { statBlock: { maxHp: 77 } })]);
}
