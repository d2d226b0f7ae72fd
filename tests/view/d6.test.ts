import { describe, expect, it } from "vitest";
import { newJob } from "../../src/referee/job";
import { runJob } from "../../src/referee/run";
import { getFighter } from "../../src/rules/common/fight";
import { actionOf } from "../../src/rules/common/rule-set";
import { d6 } from "../../src/rules/d6";
import type { D6Fight } from "../../src/rules/d6/state";
import { cardView } from "../../src/view/cards/card";
import { d6Presenter } from "../../src/view/d6";
import { sheetFacts } from "../../src/view/d6/sheet";
import { NO_SELECTIONS } from "../../src/view/offers/selections";
import { panelView } from "../../src/view/panel";
import { trackerView } from "../../src/view/tracker/tracker";
import type { Viewer } from "../../src/view/viewer";
import { act, ambush, attack, duel, fightOf, hero, monster, type Spec } from "../rules/d6/build";
import { en as t } from "../translators";
import { gm, player } from "./viewers";

/** The card of an action as far as it gets with these faces. */
async function card(fight: D6Fight, input: object, faces: number[][], viewer: Viewer) {
  const job = newJob({ id: "x", game: "d6", sender: "", mode: "public", action: actionOf(d6, input) });
  const { receipt } = (await runJob(job, fight, async () => faces.shift()!)).job;
  return cardView(receipt!, receipt!.prompts.length > 0 ? "waiting" : "done", viewer);
}

const texts = (buttons: { label: string; detail: string }[]) => buttons.map((each) => `${each.label}|${each.detail}`);
const seatOf = (fight: D6Fight, options = {}) => ({
  fight,
  fighter: getFighter(fight, "a"),
  viewer: player,
  selections: { ...NO_SELECTIONS, options },
});
const offerOf = (fight: D6Fight, id: string, options = {}) =>
  panelView(seatOf(fight, options)).offers.find((offer) => offer.id === id);

describe("B7 the reaction buttons", () => {
  it("go to the target's owner, with what each costs", async () => {
    const { prompts } = await card(ambush().fight, attack("m", "a"), [[2], [4, 6]], player);
    expect(prompts?.asks[0].question).toContain("spends an action");
    expect(texts(prompts!.asks[0].buttons)).toEqual(["Take it|5 damage", "Dodge|2 or less · 33%", "Defend|3 damage"]);
    expect(prompts?.waitingFor).toBeNull();
  });

  it.each([
    [3, 3, "3 or less · 50%"],
    [3, 2, "2 or less · 33%"],
    [5, 2, "cannot succeed"],
  ])("say what opposing needs against a target of %i rolled as %i", async (power, face, detail) => {
    const { prompts } = await card(duel({ power }).fight, attack("a", "m"), [[face], [4, 6]], gm);
    expect(texts(prompts!.asks[0].folded)).toContain(`Oppose: Kick|${detail}`);
  });

  it("keep a monster's target secret", async () => {
    const views = [3, 5].map((power) => card(ambush({}, { power }).fight, attack("m", "a"), [[2], [4, 6]], player));
    const [weak, strong] = await Promise.all(views);
    expect(weak).toEqual(strong);
    expect(texts(weak.prompts!.asks[0].folded)).toContain("Oppose: Kick|3 or less, by at least their margin");
  });

  it("let the GM answer for all monsters at once, while players wait", async () => {
    const bomber = hero("a", { attacks: { ability: { range: "area" } } });
    const fight = fightOf([bomber, monster("m"), monster("n"), monster("spent", { combatant: { spent: 1 } })]);
    const [mine, theirs] = await Promise.all(
      [gm, player].map((viewer) => card(fight, attack("a", "m", "ability"), [[2], [4, 6]], viewer)),
    );
    expect(mine.prompts?.forAll.map(({ answers }) => JSON.parse(answers))).toEqual(
      ["take", "dodge", "defend"].map((id) => ({ "reaction/m": id, "reaction/n": id })),
    );
    expect(theirs.prompts).toMatchObject({ asks: [], forAll: [], waitingFor: "Waiting for m, n…" });
    expect(theirs.rows).toContainEqual(expect.objectContaining({ text: "spent has acted and cannot react." }));
  });
});

it("B13 the card says what lowered the Cri value", async () => {
  const { details } = await card(duel({ power: 5 }).fight, attack("a", "m", "kick"), [[1], [4, 4]], player);
  expect(details.at(-1)?.text).toContain("Critical value 6, Power 5 or more −1, Critical hit roll −1");
});

describe("a chip", () => {
  const words = (fight: D6Fight) => {
    const chips = trackerView(fight, player, null).sides.flatMap(({ lanes }) => lanes.flatMap((lane) => lane.chips));
    const { statuses, tags, spent } = chips.find(({ id }) => id === "a")!;
    return { spent, words: [...statuses.map(({ label }) => label), ...tags.map(({ text }) => text)] };
  };

  it.each<[Spec, boolean, string[]]>([
    [{}, false, []],
    [{ combatant: { waited: true } }, false, ["Waiting"]],
    [{ statBlock: { actions: 3 }, combatant: { spent: 1 } }, false, ["Actions left: 2"]],
    [{ combatant: { spent: 1 } }, true, ["No action left"]],
    [{ combatant: { fled: true } }, true, ["Fled"]],
    [{ statuses: ["stunned"], combatant: { stun: 3 } }, true, ["Stunned", "Turns to lose: 3"]],
    [{ hp: 1 }, true, ["Dying"]],
    [{ hp: 0 }, true, ["Dead"]],
  ])("of %j is skipped: %s, and says %j", (spec, spent, said) => {
    const { fight } = duel(spec);
    act(fight, { type: "reconcile", targets: ["a"] });
    expect(words(fight)).toEqual({ spent, words: said });
  });

  it("B21 invites first aid only for the living and hurt", () => {
    const after = (hp: number) => words(duel({ hp, wounded: 1 }, {}, { phase: "over" }).fight).words;
    expect([5, 0, 13].map(after)).toEqual([["Can have first aid"], [], []]);
  });
});

describe("the panel", () => {
  it("B11 B14 shows an attack's figures and cost, alone or combined", () => {
    const { fight } = duel({ ap: 0, special: 5 });
    expect(offerOf(fight, "attack:ability")?.detail).toBe("≤5 · Lv 4 1d6 · DB 1 Cri 5 · Melee · 2 Mind");
    expect(offerOf(fight, "attack:ability", { combine: "kick" })?.detail).toContain("≤3 · Lv 6 2d4");
  });

  it("B9 B8 shows an added effect, and the roll that a deed takes", () => {
    const { fight } = duel({ speed: 4, attacks: { weapon: { status: "poisoned", rounds: 3 } } });
    expect(offerOf(fight, "attack:weapon")?.detail).toContain("Poisoned (turns: 3)");
    expect(offerOf(fight, "flee")?.tip).toBe("Stealth roll: 4 or less");
  });

  it("shows a forbidden action with its reason", () => {
    const { fight } = duel(
      { rank: "back", remedy: { quantity: 0 }, attacks: { kick: { level: 8 } } },
      { rank: "back" },
    );
    act(fight, { type: "configure", noEscape: true });
    const ids = ["attack:punch", "flee", "use:remedy", "firstAid", "grow:punch", "grow:kick"];
    expect(ids.map((id) => offerOf(fight, id)?.reason)).toEqual(
      ["backToBack", "noEscape", "usedUp", "notInAFight", "notInAFight", "levelNotForSale"].map((key) =>
        t(`Reason.${key}`),
      ),
    );
  });

  it("B21 warns when a fumble could kill", () => {
    const warning = (hp: number) =>
      d6Presenter
        .offers(seatOf(duel({ hp }, {}, { phase: "over" }).fight))
        .find(({ id }) => id === "firstAid")
        ?.warning?.(["a"]);
    expect([3, 4].map(warning)).toEqual(["A fumble could kill a. Go ahead?", null]);
  });
});

it("B1 the sheet warns of the budget and of item slots", () => {
  const notices = (spec: Spec) => sheetFacts(seatOf(duel(spec).fight)).notices;
  expect(notices({ power: 5, remedy: { quantity: 7 } })).toEqual([]);
  expect(notices({ power: 6, remedy: { quantity: 9 } })).toEqual([
    expect.stringContaining("add up to 18"),
    expect.stringContaining("Power is outside"),
    t("Sheet.overloaded"),
  ]);
  expect(notices({ power: 6, xp: 1 })).toEqual([]);
});

it("B1 the sheet counts the points down, and gives only their total once the character has grown", () => {
  const points = (spec: Spec) => {
    const { state, value, pips } = sheetFacts(seatOf(duel(spec).fight)).points!;
    return [state, value, pips.filter(Boolean).length];
  };
  expect([{ power: 1 }, { power: 5 }, { power: 5, speed: 4 }, { power: 6, xp: 1 }].map(points)).toEqual([
    ["left", "4", 4],
    ["spent", "0", 0],
    ["over", "−1", 0],
    ["past", "18", 0],
  ]);
});
