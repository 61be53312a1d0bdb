// The organization's home page, following it, and events that repeat.

import { audit } from "./support/audit.js";
import { expect, MODES } from "./support/fixtures.js";
import { follow, test } from "./support/mailbox.js";
import { button, field, heading, introduce, link, openTab, send, unfold } from "./support/pages.js";

const CHOIR = { title: "Community choir", venue: "St Mary’s hall", listed: true, repeat: { count: 8 } };

for (const { scripts, mode } of MODES) {
  test(`a guest finds a series and replies for three dates at once, ${mode}`, async ({ api, visit }) => {
    const questions = [
      { kind: "page_break", label: "Singing" },
      { kind: "short_text", label: "Voice", required: true },
    ];
    const choir = await api.event({ ...CHOIR, capacity: 1, questions });
    const { dates } = (await choir.read()).series;
    const first = await visit(dates[2].url, { scripts });
    await introduce(first, "Omar");
    await button(first, "Next").click();
    await field(first, "Voice").fill("Bass");
    await send(first);

    const guest = await visit("./", { scripts });
    await link(guest, "Community choir").click();
    await introduce(guest, "Ines");
    await expect(guest.getByText("Reply for more dates too")).toBeHidden();
    await button(guest, "Next").click();
    await field(guest, "Voice").fill("Alto");
    await unfold(guest, "Reply for more dates too");
    await guest.getByRole("checkbox", { name: "13 May" }).check();
    await guest.getByRole("checkbox", { name: /20 May.*Full, with a waitlist/ }).check();
    if (scripts) await audit(guest, "more dates");
    await send(guest);

    const outcomes = guest.getByRole("region", { name: "Your dates" }).getByRole("listitem");
    await expect(outcomes).toHaveText([/6 May.*You’re going/s, /13 May.*You’re going/s, /20 May.*on the waitlist/s]);
    if (scripts) await audit(guest, "the outcome of each date");
    await link(outcomes.last(), "See your reply").click();
    await expect(heading(guest, "You’re on the waitlist")).toBeVisible();
  });
}

test("a host makes a series, skips a date and changes all that follow", async ({ host, visit }) => {
  await link(host, "New event").click();
  await field(host, "Title").fill("Repair café");
  await field(host, "Start date").fill("2099-05-05");
  await field(host, "Show it on the home page").check();
  await unfold(host, "Repeat it");
  await field(host, "Repeat").selectOption("monthly_weekday");
  await field(host, "Number of dates").fill("4");
  await audit(host, "a new series");
  await button(host, "Create and choose questions").click();
  await button(host, "Publish").click();
  await expect(host.getByRole("region", { name: "Headcount" })).toBeVisible();

  await link(host, "Every month on the first Tuesday: all dates").click();
  await link(host, "Get its QR code, poster or embed").click();
  await expect(field(host, "Short link")).toHaveValue(/\/next$/);
  await audit(host, "sharing a series");
  await host.goBack();
  await host.getByRole("link", { name: /^Skip .*7 July/ }).click();
  await audit(host, "skipping a date");
  await button(host, "Delete and skip it").click();
  await expect(host.getByRole("button", { name: /^Put back .*7 July/ })).toBeVisible();
  await audit(host, "the dates of a series");
  await link(host, "Next date").click();
  await openTab(host, "Settings");
  await field(host, "Venue").fill("The library");
  await host.getByRole("radio", { name: "This date and the later date" }).check();
  await audit(host, "the settings of one date");
  await button(host, "Save settings").click();
  await expect(host.getByText("1 later date is changed too.")).toBeVisible();

  await openTab(host, "Questions");
  await host.getByRole("button", { name: /^Phone/ }).click();
  await button(host, "Publish changes").click();
  await expect(host.getByRole("region", { name: "Headcount" })).toBeVisible();
  await expect(host.getByText("only this date has your change to the questions")).toBeVisible();
  await audit(host, "a change that later dates lack");
  await button(host, "Apply to the later date").click();
  await expect(host.getByText("1 later date is changed too.")).toBeVisible();
  await host.goto("host");
  await audit(host, "a host’s home page with a series");

  const guest = await visit("./");
  await expect(guest.getByRole("article")).toHaveCount(1);
  await link(guest, "4 Aug").click();
  await expect(guest.getByText("The library")).toBeVisible();
  await expect(guest.locator("input[type=tel]")).toBeVisible();
});

test("a visitor follows the organization, gets its news and leaves", async ({ api, host, visit, mailbox }) => {
  await audit(await visit("./"), "an empty home page");
  await api.event(CHOIR);
  const title = "Donaudampfschifffahrtsgesellschaft";
  await api.event({ title, listed: true, starts_at: "2020-05-06", ends_at: null });
  const guest = await visit("./");
  await audit(guest, "the home page");
  await field(guest, "Email").fill("ines@example.org");
  await button(guest, "Keep me posted").click();
  await follow(guest, await mailbox.receive("ines@example.org", "To agree"), "Confirm my address");
  await audit(guest, "confirming");
  await button(guest, "Yes, keep me posted").click();
  await expect(heading(guest, "You’re on the list")).toBeVisible();

  await host.goto("host/followers");
  await field(host, "Subject").fill("A new term");
  await field(host, "Message").fill("We start again in May.");
  await field(host, "About").selectOption({ index: 1 });
  await button(host, "Preview").click();
  await expect(host.getByRole("region", { name: "Preview" })).toContainText("St Mary’s hall");
  await audit(host, "writing to followers");
  await button(host, "Send to 1 follower").click();

  await follow(guest, await mailbox.receive("ines@example.org", "We start again in May."), "Unsubscribe");
  await button(guest, "Unsubscribe").click();
  await expect(heading(guest, "You are unsubscribed")).toBeVisible();
  await button(guest, "Undo").click();
  await expect(heading(guest, "You’re on the list")).toBeVisible();
});
