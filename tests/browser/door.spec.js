// The day itself: doors on phones, a camera, and Wi-Fi that comes and goes.

import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

import config from "./playwright.config.js";
import { audit } from "./support/audit.js";
import { download, rowsOf } from "./support/exports.js";
import { expect, test } from "./support/fixtures.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
/** Chromium plays this file as its camera. One JPEG is a film of one frame. */
const FEED = path.join(tmpdir(), `headcount-camera-${process.pid}.mjpeg`);
const { launchOptions } = config.use;
const camera = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${FEED}`];

test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, ...camera, "--host-resolver-rules=MAP hall.test 127.0.0.1"] } });
test.afterAll(() => rm(FEED, { force: true }));

test("a day with two doors: one ticket at both, a spell offline, walk-ins, and totals that agree", async ({ api, host, visit }) => {
  const event = await api.event({ capacity: 8, max_guests: 2 });
  const ines = await going(event, "Inês Costa", "Tom Costa");
  await going(event, "Zoë O'Neill", "Mei", "ليلى حسن");
  await going(event, "Omar Haddad");
  await going(event, "Lars <b>Berg</b>");
  const side = await visit(await doorLink(host, event), PHONE);
  const front = await openDoor(host, event);
  const doors = [front, side];
  await expectCounts(doors, 0, 7);

  await test.step("the same ticket at both doors at once", async () => {
    await holdUp(await visit(ines.url));
    await Promise.all(doors.map((door) => press(door, "Scan tickets")));
    const headings = () => Promise.all(doors.map((door) => door.locator("#verdict h2").allTextContents()));
    await expect.poll(async () => (await headings()).flat().sort(), { timeout: 30_000 }).toEqual(["Already checked in", "Checked in"]);
    const [second, first] = (await headings())[0][0] === "Checked in" ? [side, "ada"] : [front, "Side door"];
    await expect(second.locator("#verdict")).toContainText(new RegExp(`Checked in at \\d\\d:\\d\\d by .${first}`));
    await expectCounts(doors, 2, 7);
    await Promise.all(doors.map((door) => press(door, "Stop the camera")));
  });

  await test.step("the side door loses the network, and is reloaded", async () => {
    await isCopied(side);
    await side.context().setOffline(true);
    await side.getByLabel("Find a name").fill("zoe onei");
    await expect(side.locator("#parties li")).toHaveCount(1);
    await press(side, "Check in 3: Zoë O'Neill");
    await press(side, "Mei");
    await side.getByLabel("Find a name").fill("Priya");
    await press(side, "Walk-in");
    await press(side, "Add and check in");
    await expect(side.locator("#connection")).toHaveText("Offline · 3 to send");
    await expectCounts([front], 2, 7);
    // Chromium's emulation can let a request through during a reload, so the number to send is not checked again.
    await side.reload();
    await expect(side.locator("#connection")).toHaveText(/^Offline · \d to send$/);
    await press(side, "Check in: Omar Haddad");
    await expectCounts([side], 6, 8);
    await side.context().setOffline(false);
    await expectCounts(doors, 6, 8);
    await expect(side.locator("#connection")).toHaveText("Live");
  });

  await test.step("a walk-in when it is full, and an undo", async () => {
    await addWalkIn(front, "Amara", "Let in over capacity");
    await press(front, "Check in: Lars <b>Berg</b>");
    await expectCounts(doors, 8, 9);
    await press(front, "Undo");
    await expectCounts(doors, 7, 9);
  });

  await host.goto(`${event.hostPage}/responses`);
  await host.getByText("Export", { exact: true }).click();
  const rows = await rowsOf(await download(host.getByRole("link", { name: "Excel, a row for each person" })));
  expect(rows).toHaveLength(9);
  expect(rows.filter((row) => row.Arrived === "1")).toHaveLength(7);
  expect(rows.filter((row) => row.Arrived === "0").map((row) => row.Name)).toEqual(["Mei", "Lars <b>Berg</b>"]);
  expect(rows.find((row) => row.Name === "Priya")["Checked in by"]).toBe("Side door");
  await host.getByLabel("Attendance").selectOption("No-shows");
  await press(host, "Search");
  await expect(host.locator("tbody th")).toHaveText(["Lars <b>Berg</b>"]);
});

test("what the server refuses after a spell offline waits for a decision, even over a reload", async ({ api, host }) => {
  const event = await api.event({ capacity: 2 });
  const omar = await going(event, "Omar");
  const door = await openDoor(host, event);
  await expectCounts([door], 0, 1);

  await door.context().setOffline(true);
  await press(door, "Check in: Omar");
  await addWalkIn(door, "Priya", "Add and check in");
  await fetch(`${omar.url}/withdraw`, { method: "POST" });
  await going(event, "Mei");
  await going(event, "Lars");
  await door.context().setOffline(false);
  await expect(door.locator("#setbacks h2")).toHaveText(["Withdrawn", "Not enough seats"]);
  await door.reload();

  await expect(door.locator("#setbacks h2")).toHaveText(["Withdrawn", "Not enough seats"]);
  await audit(door, "door with setbacks");
  await press(door, "Let in over capacity");
  await expectCounts([door], 1, 3);
  await press(door, "Dismiss");
  await expect(door.locator("#setbacks")).toBeEmpty();
  await expect.poll(async () => (await event.responses()).map(({ arrived }) => arrived)).toEqual([0, 0, 0, 1]);
});

test("a walk-in whose answer is lost on the way back is sent again, and counted once", async ({ api, host }) => {
  const event = await api.event();
  const door = await openDoor(host, event);
  let sent = 0;
  await door.context().route("**/door/acts", async (route) => {
    const response = await route.fetch();
    await (++sent === 1 ? route.abort("internetdisconnected") : route.fulfill({ response }));
  });

  await addWalkIn(door, "Priya", "Add and check in");

  await expect.poll(() => sent).toBe(2);
  await expect(door.locator("#connection")).toHaveText("Live");
  await expectCounts([door], 1, 1);
  expect(await event.responses()).toHaveLength(1);
});

test("a ticket that is refused after the door has moved on is still shown", async ({ api, host }) => {
  const event = await api.event();
  await going(event, "Omar");
  const door = await openDoor(host, event);
  const search = door.getByLabel("Find a name");
  let answer;
  const slow = new Promise((resolve) => {
    answer = resolve;
  });
  await door.context().route("**/door/acts", async (route) => {
    await slow;
    await (route.request().postDataJSON().ticket === "ticket:lost" ? route.abort("internetdisconnected") : route.continue());
  });
  await expectCounts([door], 0, 1);

  for (const ticket of ["ticket:999999-eoZrbGsl0o5LWyWmN5oorw", "ticket:lost"]) {
    await search.fill(ticket);
    await search.press("Enter");
    await expect(door.locator("#verdict h2")).toHaveText("Checking the ticket…");
  }
  await search.fill("om");
  answer();

  await press(door, "2 to see: No connection");
  await expect(door.locator("#setbacks").getByRole("heading")).toHaveText(["Not on the list", "No connection"]);
});

test("waiting cards fold into one line while a name is typed, and take no press from its row", async ({ api, host, visit }) => {
  const event = await api.event();
  for (const name of ["Mei", "Lars", "Omar"]) await going(event, name);
  const side = await visit(await doorLink(host, event), PHONE);
  const front = await openDoor(host, event);
  await expectCounts([side], 0, 3);
  await side.context().setOffline(true);
  for (const door of [front, side]) for (const name of ["Mei", "Lars"]) await press(door, `Check in: ${name}`);
  await expect.poll(async () => (await event.responses()).filter(({ arrived }) => arrived).length).toBe(2);
  await side.context().setOffline(false);
  await expect(side.locator("#setbacks h2")).toHaveCount(2);

  await side.getByLabel("Find a name").fill("om");
  await audit(side, "door with folded cards");
  // What a keyboard leaves of the screen.
  await side.setViewportSize({ width: 390, height: 380 });
  await expect(side.getByRole("button", { name: "2 to see: Already checked in" })).toBeInViewport();
  await expect(side.locator("#setbacks")).toBeHidden();
  await side.getByRole("button", { name: "Check in: Omar" }).click({ delay: 100 });

  await expectCounts([front], 3, 3);
  await expect(side.locator("#setbacks")).toBeVisible();
});

test("a walk-in that is removed by mistake is added again, and an undone maybe holds no seat", async ({ api, host }) => {
  const event = await api.event();
  await event.reply({ name: "Mei", attending: "maybe" });
  const door = await openDoor(host, event);
  const stored = async () => (await event.responses()).map(({ name, status, arrived }) => `${name} ${status} ${arrived}`);
  await press(door, "Walk-in");
  await door.getByLabel("Name", { exact: true }).fill("Priya");
  await door.getByLabel("People in all").selectOption("2");
  await press(door, "Add and check in");
  await press(door, "Check in: Mei");
  await expect.poll(stored).toEqual(["Mei going 1", "Priya going 2"]);

  await press(door, "Undo: Mei");
  await press(door, "Remove walk-in: Priya");
  await expect.poll(stored).toEqual(["Mei maybe 0"]);
  await expect(door.locator("#verdict h2")).toHaveText("Walk-in removed");
  await press(door, "Add again");

  await expect.poll(stored).toEqual(["Mei maybe 0", "Priya going 2"]);
  await expectCounts([door], 2, 2);
});

test("a revoked link takes the names off the phone, and a new link sends what was left", async ({ api, host, visit }) => {
  const event = await api.event();
  await going(event, "Omar");
  const door = await visit(await doorLink(host, event), PHONE);
  await isCopied(door);
  await door.context().setOffline(true);
  await press(door, "Check in: Omar");

  await revokeLink(host, event);
  await door.context().setOffline(false);

  await expect(door.getByRole("alert")).toContainText("This link has been revoked");
  await expect(door.locator("#parties")).toBeEmpty();
  await expect.poll(() => door.evaluate(() => caches.keys())).toEqual([]);
  await door.goto(await doorLink(host, event));
  await expect.poll(async () => (await event.responses())[0].arrived).toBe(1);
});

test("names are found on the server while the list is still on its way", async ({ api, host }) => {
  const event = await api.event();
  await going(event, "Zoë");
  await host.context().route(/door\/list\?/, () => {});
  const door = await openDoor(host, event);

  await door.getByLabel("Find a name").fill("zoe");
  await press(door, "Check in: Zoë");

  await expect.poll(async () => (await event.responses())[0].arrived).toBe(1);
});

test("a browser that reads codes itself sends no frames", async ({ api, host, visit }) => {
  const [event, other] = [await api.event(), await api.event()];
  await holdUp(await visit((await going(other, "Lars")).url));
  const door = await openDoor(host, event);
  const framed = door.waitForResponse(async (response) => response.url().endsWith("/frame") && Boolean((await response.json()).text));
  await press(door, "Scan tickets");
  const { text } = await (await framed).json();
  await expect(door.locator("#verdict h2")).toHaveText("Wrong event");
  await audit(door, "door with the camera on");

  // Chromium on Linux has no detector, so this one stands in for a phone's.
  await door.addInitScript((rawValue) => {
    window.BarcodeDetector = class {
      static getSupportedFormats = async () => ["qr_code"];
      detect = async () => [{ rawValue }];
    };
  }, text);
  await openDoor(host, other);
  const frames = [];
  door.on("request", (request) => request.url().endsWith("/frame") && frames.push(request));
  await press(door, "Scan tickets");

  await expect(door.locator("#verdict h2")).toHaveText("Checked in");
  expect(frames).toEqual([]);
});

test("over plain HTTP the page says why there is no camera, and names still work", async ({ api, host, browser }) => {
  const event = await api.event();
  await going(event, "Omar");
  const door = await browser.newPage();
  await door.goto((await doorLink(host, event)).replace("127.0.0.1", "hall.test"));

  await press(door, "Scan tickets");
  await expect(door.locator("#verdict")).toContainText("only on a page served over HTTPS");
  await press(door, "Check in: Omar");

  await expect.poll(async () => (await event.responses())[0].arrived).toBe(1);
  await door.close();
});

test("the door, the ticket and the table with attendance pass the audit", async ({ api, host, visit }) => {
  const event = await api.event({ capacity: 3, max_guests: 2 });
  const ines = await going(event, "Inês Costa", "Tom", "ليلى حسن");
  await audit(await visit(ines.url), "ticket");
  const door = await openDoor(host, event);
  await press(door, "Tom");
  await audit(door, "door");
  await press(door, "Walk-in");
  await audit(door, "walk-in");
  await host.goto(`${event.hostPage}/responses`);
  await expect(host.locator("tbody")).toContainText("1 of 3");
  await audit(host, "table");
});

function going(event, name, ...guests) {
  return event.reply({ name, guests, attending: "yes" });
}

function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

async function openDoor(host, event) {
  await host.setViewportSize(PHONE.viewport);
  await host.goto(`${event.hostPage}/door`);
  return host;
}

async function doorLink(host, event) {
  await host.request.post(`${event.hostPage}/day/links/new`, { form: { preset: "door", label: "Side door", expires: "2099-05-08T00:00" } });
  await host.goto(`${event.hostPage}/day`);
  return host.locator('a[href*="/h/"]').first().evaluate((link) => link.href);
}

async function revokeLink(host, event) {
  await host.goto(`${event.hostPage}/day`);
  await host.getByRole("link", { name: "Change or revoke" }).click();
  await press(host, "Revoke the link for Side door");
}

async function addWalkIn(door, name, button) {
  await press(door, "Walk-in");
  await door.getByLabel("Name", { exact: true }).fill(name);
  await press(door, button);
}

/** Puts a guest's own page before the camera. */
async function holdUp(page) {
  await page.setViewportSize({ width: 640, height: 480 });
  await page.locator(".ticket svg").evaluate((code) => code.scrollIntoView({ block: "center" }));
  await page.screenshot({ path: FEED, type: "jpeg" });
}

async function expectCounts(doors, arrived, expected) {
  for (const door of doors) await expect(door.locator("#count")).toHaveText(`${arrived} of ${expected} arrived`);
}

/** Waits until the page could be opened with no network. */
function isCopied(door) {
  const holds = async () => {
    await navigator.serviceWorker.ready;
    return (await Promise.all(["", "/copy"].map((rest) => caches.match(location.pathname + rest, { ignoreVary: true })))).every(Boolean);
  };
  return expect.poll(() => door.evaluate(holds)).toBe(true);
}
