import { expect, test } from "vitest";
import { addsUp, isFloat32Error, isNear, roomAround } from "../../conformance/compare/float32.ts";

test.each([
  [0.1, Math.fround(0.1), true],
  [1234.567891, 1234.567871, true],
  [0.333333, 0.333334, true],
  [0.333333, 0.333335, false],
  [0.333333, 0.3333339, false],
  [62, 63, false],
  [62, 62.000001, true],
  [8_388_607, 8_388_608, false],
  [2 ** 24 - 1, 2 ** 24, false],
  [2 ** 24, 2 ** 24 + 1, true],
  [1, 1 - 2 ** -21, true],
  [1, 1 - 2 ** -20, false],
  [0.5, 0.50001, false],
  [1e-9, 2e-9, false],
  [0.5, "0.5", false],
])("whether %j and %j differ only by float32 error is %s", (one, other, answer) => {
  expect([isFloat32Error(one, other), isFloat32Error(other, one)]).toEqual([answer, answer]);
});

test.each([
  [0.0001, 0, true],
  [0.00011, 0, false],
  [-1000.01, -1000, true],
  [-1000.011, -1000, false],
  [1000, 1000.01, true],
  [1_000_001, 1_000_000, false],
  [7, 7, true],
  [NaN, 0.5, false],
])("whether %d is near %d is %s", (seen, expected, answer) => {
  expect(isNear(seen, expected)).toBe(answer);
});

test("the room grows with the size, whatever its sign", () => {
  for (const size of [100, -100]) expect(roomAround(size)).toBeCloseTo(0.0011, 12);
});

test.each([
  [1.000005, 1, 3, 0, true],
  [1.000006, 1, 3, 0, false],
  [0.999994, 1, 3, 0, false],
  [2 * 1.000001e-6, 0, 0, 0, true],
  [1000.0006, 1000, 3, -1024, true],
  [1000.0007, 1000, 3, 1024, false],
])("whether %d and %d could be one sum of %d terms up to %d is %s", (seen, expected, terms, scale, answer) => {
  expect(addsUp(seen, expected, terms, scale)).toBe(answer);
});
