import { describe, expect, it } from "vitest";
import type { Job } from "../../src/referee/job";
import type { CastMember, Receipt } from "../../src/referee/receipt";
import type { Line, TitleLine } from "../../src/rules/common/lines";
import { dice, type Prompt } from "../../src/rules/common/questions";
import { changesReaders, headingOnly, openDice, readersOf, secretDice, speakerOf } from "../../src/view/cards/secrets";
import { NO_SELECTIONS } from "../../src/view/offers/selections";
import { peerViews } from "../../src/view/tracker/peers";
import { reserveViews, waitingViews } from "../../src/view/tracker/waiting";
import type { Viewer } from "../../src/view/viewer";
import { attack, Battle, foe, pc } from "../rules/d100/build";
import { gm, player, stranger } from "./viewers";

const member = (id: string, rest: Partial<CastMember> = {}): CastMember => ({
  id,
  uuid: id,
  name: id,
  img: "",
  pc: false,
  hidden: false,
  ...rest,
});
const [hero, monster, lurker] = [member("a", { pc: true }), member("x"), member("y", { hidden: true })];
const question: Prompt = { step: "survival", who: "a", options: [{ id: "roll", label: "survival" }] };

function receipt(label: TitleLine["label"], cast: CastMember[], rest: Partial<Receipt> = {}): Receipt {
  const [who, ...whom] = cast.map(({ id }) => id);
  const lines: Line[] = [
    { type: "title", label, who, whom, name: "Claw", img: "claw.svg" },
    { type: "dealt", label: "damage", who: cast.at(-1)!.id, parts: [], total: 3 },
  ];
  return { version: 1, game: "d100", cast, lines, prompts: [], edited: false, forced: false, ...rest };
}

const blow = receipt("attack", [monster, hero]);
const waiting = receipt("attack", [monster, hero], { prompts: [question] });
const backstage = receipt("damage", [lurker]);

const job = (mode: Job["mode"], shown: Receipt | null): Job => ({
  id: "card",
  game: "d100",
  sender: "player",
  mode,
  action: { type: "act", force: false },
  dice: [],
  choices: {},
  receipt: shown,
  edited: false,
  automatic: false,
});

describe("a card's readers", () => {
  const GMS = ["gm", "assistant"];

  it("are everyone if it is public, unless it is about hidden monsters alone", () => {
    expect([blow, backstage].map((each) => readersOf(job("public", each), GMS))).toEqual([[], GMS]);
  });

  it("are the GMs if it is private or blind", () => {
    expect([readersOf(job("gm", blow), GMS), readersOf(job("blind", blow), GMS)]).toEqual([GMS, GMS]);
  });

  it("are the sender of a self roll, and the GMs only while it waits", () => {
    expect(readersOf(job("self", blow), GMS)).toEqual(["player"]);
    expect(readersOf(job("self", waiting), GMS)).toEqual(["player", ...GMS]);
    expect(readersOf({ ...job("self", waiting), sender: "gm" }, GMS)).toEqual(GMS);
  });

  it("are set anew for a self roll, and for a public card that goes backstage or comes out", () => {
    const changes = (mode: Job["mode"], now: Receipt, earlier: Receipt | null) =>
      changesReaders(job(mode, now), now, earlier);
    expect([changes("self", blow, blow), changes("self", blow, null)]).toEqual([true, true]);
    expect([changes("public", backstage, blow), changes("public", blow, backstage)]).toEqual([true, true]);
    expect([changes("public", blow, waiting), changes("public", backstage, null)]).toEqual([false, false]);
    expect([changes("gm", backstage, blow), changes("blind", blow, backstage)]).toEqual([false, false]);
  });
});

describe("a card's message", () => {
  it("is spoken by whoever acts, unless that one is hidden", () => {
    expect([speakerOf(blow), speakerOf(receipt("attack", [lurker, hero]))]).toEqual([monster, null]);
  });

  it("holds nothing but the heading while its dice roll", () => {
    expect(headingOnly(waiting)).toEqual({ ...waiting, lines: [waiting.lines[0]], prompts: [] });
  });

  it("holds a monster's damage dice only where its numbers are open", () => {
    const hit = { question: dice("hit", "x", [[1, 100]], { kind: "hit" }) };
    const damage = { question: dice("damage", "x", [[1, 100]], { kind: "chain" }) };
    const thrown = [hit, damage] as Job["dice"];
    expect([openDice(thrown, blow, { openNumbers: false }), secretDice(thrown, blow, { openNumbers: false })]).toEqual([
      [hit],
      [damage],
    ]);
    expect([openDice(thrown, blow, { openNumbers: true }), secretDice(thrown, blow, { openNumbers: true })]).toEqual([
      thrown,
      [],
    ]);
  });
});

describe("in the tracker", () => {
  const shown = (mode: Job["mode"], viewer: Viewer) => waitingViews([job(mode, waiting)], viewer)[0]!;

  it("a waiting card has its heading if it is public, and always for a GM", () => {
    for (const view of [shown("public", stranger), shown("blind", gm)])
      expect(view).toMatchObject({ card: "card", who: "x", whom: "a", img: "claw.svg" });
    expect(waitingViews([job("public", null)], gm)).toEqual([]);
  });

  it.each(["gm", "blind", "self"] as const)("a waiting %s card shows a player only its question", (mode) => {
    const { prompts, ...heading } = shown(mode, player);
    expect(heading).toEqual({ card: "card", who: null, whom: null, img: null, what: player.t("Card.stamp.waiting") });
    expect([prompts!.asks.length, shown(mode, stranger).prompts!.asks.length]).toEqual([1, 0]);
  });

  it("only a GM knows of reserves", () => {
    const reserves = [{ id: "r", name: "Ogre" }];
    expect([reserveViews(reserves, gm), reserveViews(reserves, player)]).toEqual([reserves, []]);
  });

  it("a user's peers are their own fighters of that side who have yet to declare", () => {
    const peers = (battle: Battle, viewer: Viewer) =>
      peerViews({
        fight: battle.fight,
        fighter: battle.get("x"),
        viewer,
        selections: { ...NO_SELECTIONS, also: ["z"] },
      });
    const band = (declarations: boolean) => new Battle([pc("a"), foe("x"), foe("y"), foe("z")], { declarations });
    const [y, z] = [
      { id: "y", name: "y", ticked: "false" },
      { id: "z", name: "z", ticked: "true" },
    ];
    expect(peers(band(true), gm)).toEqual([y, z]);
    expect(peers(band(true), { ...player, owns: (uuid) => uuid !== "z" })).toEqual([y]);
    expect(peers(band(true).do({ type: "declare", plans: [{ fighter: "y", ...attack("a") }] }), gm)).toEqual([z]);
    expect(peers(band(false), gm)).toEqual([]);
  });
});
