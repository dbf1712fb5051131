import type { Page } from "@playwright/test";
import type { Admitted } from "../../src/kit/wire/circle.gen";
import { isOver, playTogether } from "./friends";
import type { Tables } from "./tables";

/** A member, as a script holds one. */
export type Member = Required<Admitted>;

export const REFUSED = /status of 40[1349]/;

/** A circle whose owner is the first name. */
export async function gather(tables: Tables, names: string[], zone = "Asia/Shanghai"): Promise<Member[]> {
  const faces = ["tiger", "rabbit", "dragon", "ox", "monkey", "pig", "horse"];
  const owner = await tables.call<Member>("circles", { name: "Friday mahjong", owner: names[0], zone });
  const members = [owner];
  for (const name of names.slice(1))
    members.push(
      await tables.call(`circles/${owner.id}/join`, { name, face: faces[members.length % faces.length] }),
    );
  return members;
}

/** Opens an address of the page in a browser that has a member's key. */
export async function visit(page: Page, { id, key, member, circle: name }: Member, address = `#/c/${id}`) {
  await page.addInitScript(
    (held) => {
      if (location.protocol !== "http:" || sessionStorage.getItem("visited")) return;
      sessionStorage.setItem("visited", "yes");
      localStorage.setItem("parlor.circles.v1", JSON.stringify([held]));
    },
    { id, key, member, name },
  );
  await page.goto(`./${address}`);
}

/** Seats members at a table of one hand of Yixing, with bots in the other seats. */
export async function seatMembers(tables: Tables, members: Member[], setup = {}) {
  const seats = [0, 1, 2, 3].map((seat) => (members[seat] ? "human" : "greedy"));
  const usual = { game: "yixing", seats, pace: "instant", options: { hands: 1 }, circle: members[0].id };
  const { id } = await tables.call<{ id: string }>("tables", { ...usual, ...setup }, members[0].key);
  const seated = [];
  for (const { key } of members)
    seated.push({
      id,
      ...(await tables.call<{ seat: number; token: string }>(`tables/${id}/join`, {}, key)),
    });
  return seated;
}

export async function playMatch(tables: Tables, members: Member[]) {
  const seats = await seatMembers(tables, members);
  return { id: seats[0].id, table: await playTogether(tables, seats, isOver) };
}

export function addSheet(tables: Tables, members: Member[], points: number[], at?: string) {
  const players = points.map((each, seat) => ({
    ...(members[seat] ? { member: members[seat].member } : { name: `Guest ${seat}` }),
    points: each,
    best: Math.max(0, each),
  }));
  return tables.call(`circles/${members[0].id}/sheets`, { game: "yixing", at, players }, members[0].key);
}

/** The link that an open sheet, or the page, offers. */
export const shownLink = (page: Page) => page.getByRole("textbox", { name: "Link" }).last().inputValue();
