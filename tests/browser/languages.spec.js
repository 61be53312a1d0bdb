// A guest's whole path in a language with long words, and in one that runs from right to left.

import { audit } from "./support/audit.js";
import { expect } from "./support/fixtures.js";
import { test } from "./support/mailbox.js";
import { button, field, heading, link } from "./support/pages.js";

const GUESTS = [
  { locale: "de-AT", direction: "ltr", yes: "Ja", name: "Dein Name", send: "Antwort senden", refusal: "Gib deinen Namen ein.", going: "Du bist dabei" },
  { locale: "ar-EG", direction: "rtl", yes: "نعم", name: "اسمك", send: "إرسال الردّ", refusal: "أدخل اسمك.", going: "تأكّد حضورك" },
];

for (const { locale, direction, ...words } of GUESTS) {
  test(`a guest replies, is corrected and gets mail in ${locale}`, async ({ api, mailbox, visit }) => {
    const event = await api.event({ capacity: 12, max_guests: 2, closes_at: "2099-05-01", venue: "Hall 2, Mill Lane" });
    const page = await visit(event.guestPage, { locale });
    await expect(page.locator("main")).toHaveCSS("direction", direction);
    await audit(page, "the event");

    await page.getByText(words.yes, { exact: true }).click();
    await page.locator("[name=email]").fill("layla@example.org");
    await button(page, words.send).click();
    await expect(link(page, words.refusal)).toBeVisible();
    await audit(page, "the refused form");

    await field(page, words.name).fill("Layla");
    await button(page, words.send).click();
    await expect(heading(page, words.going)).toBeVisible();
    await audit(page, "the private page");

    await page.goto("about:blank");
    await page.setContent((await mailbox.receive("layla@example.org", words.going)).html);
    await expect(page.locator(".facts")).toHaveCSS("direction", direction);
  });
}
