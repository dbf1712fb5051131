import { expect, test } from "./support";

test("the home screen offers the offline file only where the server has it", async ({ page }) => {
  const link = page.getByRole("link", { name: "Download to play offline" });
  const asked = page.waitForResponse("**/api/server");
  await page.goto("/");
  await (await asked).finished();
  await expect(page.getByRole("heading", { name: "Parlor" })).toBeVisible();
  await expect(link).toBeHidden();

  await page.route("**/api/server", (route) =>
    route.fulfill({ json: { invite_url: "", offline_url: "parlor.html" } }),
  );
  await page.reload();
  await expect(link).toHaveAttribute("href", "parlor.html");
  await expect(link).toHaveAttribute("download");
});
