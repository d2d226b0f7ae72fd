import { describe, expect, it } from "vitest";
import { drawnRows, findRow, type ListRow } from "../../src/view/list-rows";

const placesIn = (now: ListRow[], drawn: ListRow[]) => drawnRows(drawn).map((row) => findRow(now, row));

describe("a drawn row is found again", () => {
  it("by its id, whatever else has changed", () => {
    const drawn = ["a", "b", "c"].map((id) => ({ id, name: "Counter" }));
    const now = [{ id: "c", name: "Arrows" }, drawn[0]!, { id: "d", name: "Counter" }];
    expect(placesIn(now, drawn)).toEqual([1, null, 0]);
  });

  const [fire, ice] = [
    { element: "fire", multiplier: 2 },
    { element: "ice", multiplier: 2 },
  ];

  it("without an id, by its place while no row has come or gone", () => {
    expect(placesIn([{ ...fire, element: "wind" }, ice], [fire, ice])).toEqual([0, 1]);
  });

  it("or else by what it holds", () => {
    expect(placesIn([ice], [fire, ice])).toEqual([null, 0]);
    expect(placesIn([fire, fire, ice], [fire, fire])).toEqual([0, 1]);
  });
});
