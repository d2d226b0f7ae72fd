import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { CardTrail } from "../../src/foundry/store/card-trail";
import { CARD_STATES, type CardState } from "../../src/referee/receipt";
import { type RecordedCard, Recording, recordingOf } from "../../src/view/log/recording";

afterEach(() => vi.restoreAllMocks());

const field = { backdrop: "", tints: [], phase: "act" as const, round: 0, beaten: null, ranks: [], span: null };

const cardOf = (id: number, state: CardState, round = id): RecordedCard => ({
  id: String(id),
  state,
  scene: { field: { ...field, round } },
});

it("gives what reading all the earlier cards would, however cards are posted, finished and undone", () => {
  const step = fc.tuple(fc.nat(7), fc.constantFrom(...CARD_STATES), fc.nat(3), fc.nat(8));
  const holds = fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
    const [trail, chat] = [new CardTrail([]), new Map<string, RecordedCard>()];
    for (const [id, state, round, asked] of steps) {
      const card = cardOf(id, state, round);
      chat.set(card.id, card);
      trail.put(card);
      const at = [...chat.keys()].indexOf(String(asked));
      const earlier = [...chat.values()].slice(0, at < 0 ? undefined : at);
      expect(trail.recordingBefore(String(asked))).toEqual(recordingOf(earlier));
    }
  });
  fc.assert(holds, { seed: 1 });
});

it("reads each card of a long fight once, also if it waits first or the newest is undone", () => {
  const added = vi.spyOn(Recording.prototype, "add");
  const trail = new CardTrail([]);
  for (let id = 0; id <= 300; id++) {
    trail.put(cardOf(id, "waiting"));
    trail.recordingBefore(String(id));
    trail.put(cardOf(id, "done"));
    if (id % 7 === 0) trail.put(cardOf(id, "undone"));
  }
  expect(added).toHaveBeenCalledTimes(300);
});
