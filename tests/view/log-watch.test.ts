import { describe, expect, it } from "vitest";
import { type Fight, getFighter } from "../../src/rules/common/fight";
import { stageView } from "../../src/view/battlefield/stage";
import { readScene } from "../../src/view/log/recording";
import { trackerView } from "../../src/view/tracker/tracker";
import type { Viewer } from "../../src/view/viewer";
import { Battle, foe, pc } from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { Chat, PICTURES } from "./logged";
import { gm, stranger, trusted } from "./viewers";

const onlooker = { ...stranger, woundWords: true };
const hide = (fight: Fight, id: string, hidden = true) => Object.assign(getFighter(fight, id), { hidden });

const essentials = ({ name, hp, wound, pose, hidden, statuses }: any) => {
  return { name, hp, wound, pose, hidden, statuses: statuses.map(({ label }: any) => label) };
};

function drawn({ sides, gap, tints, roll }: any, figureOf = (figure: any) => figure) {
  const lanes = [...sides.foes, ...sides.party];
  const drawnLanes = lanes.map((lane) => ({ ...lane, figures: lane.figures.map(figureOf).map(essentials) }));
  return { gap, tints, roll, lanes: drawnLanes };
}

function live(fight: Fight, viewer: Viewer) {
  const idle = { jobs: [], inHand: null, joined: [], isAiming: false, isLively: true };
  return drawn(stageView({ fight, viewer, tracker: trackerView(fight, viewer, null), pictures: PICTURES, ...idle }));
}

/** The battlefield at the last step. */
function watched(chat: Chat, viewer: Viewer) {
  const { steps } = chat.fight(viewer);
  const figures = steps.flatMap((step) => step.figures ?? []);
  const { formation } = steps.findLast((step) => step.formation)!;
  return drawn(formation, (id) => figures.findLast((figure) => figure.id === id));
}

function skirmish(foes = 2, options = {}) {
  const monsters = Array.from({ length: foes }, (_, i) => foe(`x${i}`, { maxHp: 731 }));
  const battle = new Battle([pc("a"), pc("b", { rank: "back" }), ...monsters], options);
  const chat = new Chat();
  chat.post(battle.fight);
  const hurt = (id: string, amount: number) => chat.post(battle.do({ type: "damage", targets: [id], amount }).fight);
  return { battle, chat, hurt, fight: battle.fight };
}

describe.each([
  ["a GM", gm],
  ["an onlooker", onlooker],
  ["a table with open numbers", trusted],
])("%s watches what the battlefield showed", (_, viewer) => {
  it("in the d100 game, with ground, metres and a scout who is hidden", () => {
    const { battle, chat, hurt, fight } = skirmish(3, { frontGap: 40, terrains: ["dark", "snow"] });
    const changes = [
      () => battle.do({ type: "position", targets: ["a", "x0"], advanced: 7 }),
      () => hide(battle.do({ type: "position", targets: ["x1"], advanced: 20 }).fight, "x1"),
      () => battle.give("b", "asleep", 2),
      () => battle.do({ type: "place", fighter: "x2", side: "foes", rank: "middle", force: true }),
      () => hide(fight, "x1", false),
      () => (fight.fighters as unknown[]).splice(4, 1, foe("late")),
    ];
    for (const change of changes) {
      change();
      hurt("x0", 100);
      expect(watched(chat, viewer)).toEqual(live(fight, viewer));
    }
  });

  it("in the d6 game, to a fall", () => {
    const { fight } = d6.duel({}, { hp: 1 });
    const chat = new Chat();
    d6.act(fight, d6.attack("a", "m", "punch"), "2 d3:1 1");
    chat.post(fight);
    expect(watched(chat, viewer)).toEqual(live(fight, viewer));
    expect(chat.fight(viewer).steps[0].beat).toMatchObject({ actor: "a", impacts: [{ falls: true }] });
  });
});

describe("the scene of a card", () => {
  it("is as small among 200 fighters as among 4", () => {
    const bytes = [2, 198].map((foes) => {
      const { chat, hurt, battle } = skirmish(foes);
      battle.nextRound();
      hurt("x0", 1);
      return chat.cards.at(-1)!.bytes;
    });
    expect(bytes[1]).toBe(bytes[0]);
    expect(bytes[0]).toBeLessThan(120);
  });

  it.each(["", "{", "[1]x", '{"stances":{"a":{"hp":"9"}}}'])("reads as absent if it is %j", (text) =>
    expect(readScene(text)).toBeNull(),
  );
});

describe("a fight's steps", () => {
  it("skip an undone card, which may then be deleted", () => {
    const { chat, hurt, battle, fight } = skirmish();
    const undone = hurt("a", 5);
    chat.mark(undone, "undone");
    battle.get("a").pools.hp = 10;
    hurt("b", 1);
    expect(chat.fight(gm).steps).toHaveLength(2);
    chat.delete(undone);
    expect(watched(chat, gm)).toEqual(live(fight, gm));
  });

  it("do not act out a card that is left out, and still arrive at what it did", () => {
    const { chat, hurt, fight } = skirmish();
    chat.leaveOut(hurt("a", 5));
    hurt("b", 1);
    expect(chat.fight(gm).steps.flatMap(({ beat }) => beat?.impacts.map(({ name }) => name) ?? [])).toEqual(["b"]);
    expect(watched(chat, gm)).toEqual(live(fight, gm));
  });

  it("are none once a card that others build on is gone, or for cards without scenes", () => {
    const [gapped, old] = [skirmish(), skirmish()];
    const [first] = [gapped.hurt("a", 1), gapped.hurt("a", 2)];
    gapped.chat.delete(first);
    old.chat.cards[0].scene = null;
    old.hurt("a", 1);
    for (const { chat } of [gapped, old]) {
      expect(chat.page(gm).watch).toBeNull();
      expect(chat.fight(gm).summary.tallies).toHaveLength(1);
    }
  });

  it("have the talk, and announce a round before its first action and a victory after its blow", () => {
    const { chat, hurt, battle, fight } = skirmish(1);
    chat.say("Charge!");
    chat.post(battle.nextRound().act("a", { activity: "guard", targets: ["b"], force: true }).fight);
    battle.get("x0").statuses.dead = true;
    hurt("a", 1);
    const { steps, summary } = chat.fight(gm);
    expect(steps.map(({ banner, beat }) => banner?.kind ?? (beat ? "beat" : "talk"))).toEqual([
      "start",
      "talk",
      "round",
      "beat",
      "beat",
      "victory",
    ]);
    expect(summary).toMatchObject({
      outcome: { title: "Victory" },
      length: `Fought to round ${fight.encounter.round}`,
    });
  });

  it("are the same for an onlooker whatever befalls a hidden fighter, and have no closed number", () => {
    const pageWith = (meanwhile: (battle: Battle) => unknown) => {
      const battle = new Battle([pc("a"), foe("x", { maxHp: 731 }), { ...foe("Lurker"), hidden: true }]);
      const chat = new Chat();
      chat.post(battle.fight);
      meanwhile(battle);
      chat.post(battle.do({ type: "damage", targets: ["x", "Lurker"], amount: 2 }).fight);
      return (viewer: Viewer) => JSON.stringify(chat.page(viewer));
    };
    const still = pageWith(() => null);
    const busy = pageWith((battle) =>
      battle.give("Lurker", "prone").do({ type: "place", fighter: "Lurker", side: "foes", rank: "back", force: true }),
    );
    expect(busy(onlooker)).toBe(still(onlooker));
    expect(busy(onlooker)).not.toMatch(/Lurker|731|729/);
    expect(busy(gm)).toMatch(/^(?=.*Lurker)(?=.*729\/731)/);
  });
});
