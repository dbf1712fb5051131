import { expect, test } from "./support";

/** Milliseconds from a change of address until each moment has been painted. */
async function timeJumps(moments: { deal: number; step: number }[]) {
  const frame = () => new Promise(requestAnimationFrame);
  const times: number[] = [];
  for (const { deal, step } of moments) {
    const start = performance.now();
    location.hash = `${location.hash.split("?")[0]}?deal=${deal}&step=${step}&open=true`;
    while (!document.querySelector(`.replay[data-deal="${deal}"][data-step="${step}"]`)) await frame();
    await new Promise((painted) => setTimeout(painted));
    times.push(Math.round(performance.now() - start));
  }
  return times.sort((a, b) => a - b);
}

test("a jump in a four-round match of Yixing", async ({ page, tables }) => {
  const setup = { game: "yixing", seats: Array(4).fill("greedy"), pace: "instant", options: { rounds: 4 } };
  const { id } = await tables.call<{ id: string }>("tables", setup);
  await expect.poll(async () => (await tables.snapshot({ id })).status).toBe("over");
  const { deals } = await tables.call<{ deals: { number: number; steps: [] }[] }>(`tables/${id}/record`);
  await page.goto(`/#/replay/${id}/1`);
  await page.locator(".yx-hand").waitFor();
  const hands = deals.map(({ number, steps }) => ({ deal: number, step: steps.length - 1 })).reverse();
  const [{ deal, step: last }] = hands.slice(-1);
  const within = hands.map((_, index) => ({ deal, step: 1 + (((index + 1) * 37) % last) }));
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const worked = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
      ?.value ?? 0;
  for (const [name, moments] of Object.entries({ "to another hand": hands, "within a hand": within })) {
    const before = await worked();
    const times = await page.evaluate(timeJumps, moments);
    const work = Math.round((1000 * ((await worked()) - before)) / times.length);
    console.log(
      `${times.length} jumps ${name}: median ${times[times.length >> 1]} ms, most ${times.at(-1)} ms, page CPU ${work} ms`,
    );
  }
});
