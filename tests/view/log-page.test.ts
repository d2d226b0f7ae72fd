import { describe, expect, it } from "vitest";
import { WORLD } from "../../src/referee/requests";
import { faceCrop } from "../../src/view/log/crop";
import type { PageView } from "../../src/view/log/page";
import { attack, Battle, duel, foe, pc } from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { Chat } from "./logged";
import { passive, punched } from "./triggered";
import { gm, stranger } from "./viewers";

const entriesOf = ({ chapters }: PageView) => chapters.flatMap(({ entries }) => entries);

const outline = ({ chapters }: PageView) =>
  chapters.flatMap(({ opens, resumes, closes, entries }) =>
    [
      opens?.title,
      resumes && `${resumes.title} again`,
      ...entries.flatMap(({ round, card, lines }) => [round, card?.what ?? lines[0]]),
      closes && `End of ${closes.title}`,
    ].filter(Boolean),
  );

const damaged = (battle: Battle, id: string, amount = 1) => battle.do({ type: "damage", targets: [id], amount }).fight;

describe("chapters", () => {
  it("put a heading over each fight and round, and a summary after its last card", () => {
    const [chat, one, two] = [new Chat(), new Battle([pc("a"), foe("x")]), new Battle([pc("b"), foe("y")])];
    chat.say("Before");
    chat.post(one.fight);
    chat.post(damaged(one, "a"), WORLD);
    chat.post(two.fight, "Combat.b");
    chat.post(damaged(one.nextRound(), "a"));
    chat.say("After");
    expect(outline(chat.page(gm))).toEqual([
      "Before",
      "Fight 1",
      "Round 1",
      "The fight begins",
      "Damage",
      "Fight 2",
      "Round 1",
      "The fight begins",
      "End of Fight 2",
      "Fight 1 again",
      "Round 2",
      "Damage",
      "End of Fight 1",
      "After",
    ]);
  });

  it("have no heading for a round, or a fight, that was undone", () => {
    const [chat, battle] = [new Chat(), new Battle([pc("a"), foe("x")])];
    const start = chat.post(battle.fight);
    chat.mark(chat.post(damaged(battle.nextRound(), "a")), "undone");
    expect(outline(chat.page(gm))).not.toContain("Round 2");
    chat.mark(start, "undone");
    expect(outline(chat.page(gm))).toEqual(["The fight begins", "Damage"]);
  });

  it("find the rounds of cards without scenes in their titles, and show declarations as the table saw them", () => {
    const [chat, battle] = [new Chat(), new Battle([pc("a"), foe("x")], { declarations: true })];
    chat.post(battle.fight);
    battle.nextRound().declare({ x: attack("a"), a: attack("x") });
    chat.post(battle.fight);
    for (const card of chat.cards) card.scene = null;
    const [, declared] = entriesOf(chat.page(stranger));
    expect(declared).toMatchObject({ round: "Round 2", card: { what: expect.stringContaining("declare") } });
    expect(declared.declarations[0]).toMatchObject({ face: { name: expect.stringMatching(/^[ax]$/) } });
  });
});

describe("a summary", () => {
  const table = (chat: Chat, viewer = stranger) =>
    chat.fight(viewer).summary.tallies.map(({ face, dealt, taken }) => `${face.name} ${dealt}/${taken}`);

  function struck(chat: Chat, total: number, hidden = false) {
    const { fight, a } = d6.duel();
    d6.act(fight, d6.attack("a", "m", "punch"), "2 d3:1 1");
    Object.assign(d6.linesOf(fight, "dealt")[0], { total });
    Object.assign(a, { hidden });
    return chat.post(fight);
  }

  it("adds up finished cards, and neither undone ones nor those that a preview leaves out", () => {
    const chat = new Chat();
    const [, bigger, undone] = [struck(chat, 3), struck(chat, 5), struck(chat, 9)];
    chat.mark(undone, "undone");
    expect(table(chat)).toEqual(["a 8/0", "m 0/8"]);
    expect(chat.fight(stranger).summary.biggest).toMatchObject({ face: { name: "a" }, whom: "m", total: 5 });
    const preview = { shown: new Set(chat.entries), omitted: new Set([bigger.id]) };
    expect(chat.page(stranger, { preview }).chapters[0].closes!.summary.biggest!.total).toBe(3);
  });

  it("gives nobody the blow that they struck while hidden", () => {
    const chat = new Chat();
    struck(chat, 9, true);
    struck(chat, 2);
    expect(table(chat)).toEqual(["a 2/0", "m 0/11"]);
    expect(chat.fight(stranger).summary.biggest!.total).toBe(2);
    expect(table(chat, gm)).toEqual(["a 11/0", "m 0/11"]);
  });

  it("gives a trigger's damage to its bearer, and a GM's ruling to nobody", () => {
    const [thorns, ruled] = [new Chat(), new Chat()];
    thorns.post(
      punched({ statBlock: passive("Thorns", { when: "hurt", who: "target", does: "damage", amount: "2" }) }),
    );
    expect(table(thorns)).toEqual(["a 1/2", "m 2/1"]);
    ruled.post(damaged(duel(), "a", 4));
    expect(table(ruled)).toEqual(["a 0/4"]);
    expect(ruled.fight(gm).summary.biggest).toBeNull();
  });
});

describe("speakers", () => {
  it("keep a colour and share a picture, and are named once for lines in a row", () => {
    const chat = new Chat();
    for (const speaker of ["Aoi", "Aoi", "Ren", "Aoi"]) chat.say("…", { speaker, face: "twins.png" });
    const page = chat.page(gm);
    const [first, second, ren, last] = entriesOf(page);
    expect([first, second, ren, last].map(({ continues }) => continues)).toEqual([false, true, false, false]);
    expect(last.face).toEqual(first.face);
    expect(ren.face!.hue).not.toBe(first.face!.hue);
    expect(page.pictures.map(({ path }) => path)).toEqual(["twins.png"]);
  });

  it("are in the cast only if the reader meets them", () => {
    const chat = new Chat();
    chat.say("…", { actor: "talker" });
    const battle = new Battle([pc("a"), { ...pc("spy"), hidden: true }, foe("x")]);
    chat.post(battle.do({ type: "damage", targets: ["a", "spy"], amount: 1 }).fight);
    const party = ["a", "spy", "talker", "absent"].map((uuid) => {
      return { uuid, name: uuid, img: "", player: "", race: "", age: "" };
    });
    expect(chat.page(stranger, { party }).cast.map(({ face }) => face.name)).toEqual(["a", "talker"]);
  });
});

describe("a face is cropped", () => {
  const picture = (width: number, height: number, isDrawn: (x: number, y: number) => boolean) => {
    const data = Array.from({ length: 4 * width * height }, (_, at) =>
      isDrawn((at >> 2) % width, Math.floor((at >> 2) / width)) ? 255 : 0,
    );
    return faceCrop({ width, height, data });
  };

  it("as the whole of a square, or of a picture with nothing on it", () => {
    for (const isDrawn of [true, false])
      expect(picture(40, 40, () => isDrawn)).toEqual({ left: 0, top: 0, width: 1, height: 1 });
  });

  it("from the top of a bust", () =>
    expect(picture(40, 50, () => true)).toEqual({ left: 0, top: 0, width: 1, height: 0.8 }));

  it("around the head of a figure that stands to one side of a clear ground", () => {
    const { left, top, width, height } = picture(100, 100, (x, y) => x >= 60 && x < 80 && y >= 20);
    expect(left + width / 2).toBeCloseTo(0.7, 1);
    expect(top).toBeCloseTo(0.19, 1);
    expect(height).toBeCloseTo(0.24);
  });
});
