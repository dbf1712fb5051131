import type { Page } from "@playwright/test";
import type { Created } from "../../src/kit/wire/httpapi.gen";
import type { Joined, Setup, Snapshot } from "../../src/kit/wire/table.gen";
import type { Server } from "./server";

/** A seat at a table, as a script holds it. */
export interface Seat extends Joined {
  id: string;
}

/** The HTTP API, for setting a scene and for checking what the page did. */
export class Tables {
  constructor(private readonly server: Server) {}

  async call<T>(path: string, body?: unknown, token?: string): Promise<T> {
    const response = await fetch(`${this.server.url}api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: body ? JSON.stringify(body) : undefined,
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path}: ${response.status} ${text}`);
    return JSON.parse(text || "null");
  }

  /** Creates a table and takes its first human seat. By default: Yixing, three bots, no pauses. */
  async create(setup: Partial<Setup> = {}, name = "Mei"): Promise<Seat> {
    const usual = { game: "yixing", seats: ["human", "greedy", "greedy", "greedy"], pace: "instant" };
    const { id } = await this.call<Created>("tables", { ...usual, ...setup });
    return this.join(id, name);
  }

  async join(id: string, name: string): Promise<Seat> {
    return { id, ...(await this.call<Joined>(`tables/${id}/join`, { name })) };
  }

  /** Without a token, a spectator's view. */
  snapshot({ id, token }: { id: string; token?: string }): Promise<Snapshot> {
    return this.call(`tables/${id}`, undefined, token);
  }

  async act({ id, token }: Seat, prompt: number, action: string) {
    await this.call(`tables/${id}/actions`, { prompt, action }, token);
  }

  /** Opens the page in a seat, as if this browser had joined it. */
  async open(page: Page, seat: Seat) {
    const { game } = await this.snapshot({ id: seat.id });
    await page.addInitScript(
      (held) => {
        const key = "parlor.seats.v1";
        if (location.protocol !== "http:") return;
        const seats: { id: string }[] = JSON.parse(localStorage.getItem(key) ?? "[]");
        if (!seats.some(({ id }) => id === held.id))
          localStorage.setItem(key, JSON.stringify([held, ...seats]));
      },
      { id: seat.id, token: seat.token, game, over: false },
    );
    // A change of hash alone would not run the script.
    if (page.url() !== "about:blank") await page.goto("about:blank");
    await page.goto(`${this.server.url}#/t/${seat.id}`);
  }
}
