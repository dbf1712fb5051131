import { expect, test } from "vitest";
import { seatFaces } from "../src/kit/seats/casting";

test("eight bots, or twelve people with no face, all look different", () => {
  expect(new Set(seatFaces(Array(8).fill({ bot: "easy" }))).size).toBe(8);
  expect(new Set(seatFaces(Array(12).fill({ name: "Mei" }))).size).toBe(12);
});

test("a missing or unknown face gives way to those that were chosen", () => {
  const seats = [
    { name: "Mei" },
    { bot: "easy" },
    { name: "Ren", face: "constructor" },
    { name: "Aki", face: "tiger" },
  ];
  expect(seatFaces(seats)).toEqual(["rabbit", "penguin", "dragon", "tiger"]);
});
