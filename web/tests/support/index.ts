import { test as base, expect } from "@playwright/test";
import { type Server, serverFixture } from "./server";
import { Tables } from "./tables";
import { withTimedTaps } from "./taps";

export type { Seat } from "./tables";
export { expect };

interface TestFixtures {
  tables: Tables;
  /** Push a pattern to excuse the console errors that a test causes on purpose. */
  expectedErrors: RegExp[];
}

/** Tests that share their worker's fixtures share its browser too. */
export const plainTest = base.extend<object, { server: Server }>({
  server: serverFixture,
  browser: [withTimedTaps, { scope: "worker" }],
});

/** Every test has the real server, and fails on a console error or a request to another host. */
export const test = plainTest.extend<TestFixtures>({
  baseURL: async ({ server }, use) => {
    await server.start();
    await use(server.url);
  },
  tables: async ({ server }, use) => use(new Tables(server)),
  expectedErrors: [
    async ({ context, baseURL }, use) => {
      const problems: string[] = [];
      const checkHost = (url: string) => {
        const { host } = new URL(url);
        if (host && host !== new URL(String(baseURL)).host) problems.push(`asked another host: ${url}`);
      };
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      context.on("weberror", (error) => problems.push(String(error.error().stack)));
      context.on("request", (request) => checkHost(request.url()));
      context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
      const expected: RegExp[] = [];
      await use(expected);
      expect(problems.filter((problem) => !expected.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
});
