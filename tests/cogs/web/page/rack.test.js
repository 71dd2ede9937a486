import assert from "node:assert/strict";
import { test } from "node:test";
import { place } from "../../../../cogs/web/page/model/moves.js";
import { lines, match, noStacks, reshape, stackAt, stacked } from "../../../../cogs/web/page/model/rack.js";
import { hear, table } from "./table.js";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

test("every letter fits the rack's room, however many there are of each", () => {
  for (const [length, depth, least] of [
    [386, 210, 44],
    [386, 134, 42],
    [316, 159, 35],
    [371, 200, 44],
  ]) {
    const stacks = noStacks();
    reshape(stacks, { length, depth, usual: 44 });
    for (let count = 1; count <= 26; count++) {
      match(
        stacks,
        ALPHABET.slice(0, count).flatMap((tile) => [tile, tile, tile]),
      );
      assert.equal(stacked(stacks).length, count);
      assert.ok(lines(stacks) * stacks.size <= depth && stacks.perLine * stacks.size <= length);
    }
    assert.ok(stacks.size >= least);
  }
});

test("a stack that runs out leaves a gap, to which its letter returns", () => {
  const { stacks } = table([], "ABBC");
  match(stacks, [..."AC"]);
  assert.deepEqual(
    [0, 1, 2].map((index) => stackAt(stacks, index)),
    ["A", "", "C"],
  );
  match(stacks, [..."ACZB"]);
  assert.deepEqual(stacked(stacks), [..."ABCZ"]);
});

test("the new mark does not pass to an old tile", () => {
  const state = table([], "QE");
  hear(state, { rack: [..."EEST"], fresh: [..."EST"] });
  place(state, "E", [0, 0]);
  hear(state);
  assert.deepEqual([...state.stacks.fresh], ["S", "T"]);
});
