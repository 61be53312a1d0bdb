// What a guest's first visit costs.

import { expect, test } from "./support/fixtures.js";
import { drawPicture, setLogo, THEMES } from "./support/themes.js";

const BUDGET = { bytes: 25_000, requests: 3 };
const options = (...labels) => labels.map((label) => ({ label }));
const items = (...pairs) => pairs.map(([label, text]) => ({ label, text }));

const SUPPER = {
  description: "Join us for an evening of good food and old friends.\n\n## What to bring\n\nYourself, and **an appetite**.",
  venue: "The Old Mill\n12 River Lane, Vienna",
  capacity: 20,
  max_guests: 2,
  questions: [
    { key: "meal", kind: "radio", label: "Main course", per_person: true, options: options("Fish", "Beef", "Lentils") },
    { key: "diet", kind: "checkboxes", label: "Diet", other: true, options: options("Vegan", "Nuts", "Gluten") },
    { kind: "short_text", label: "Which nuts?", show_if: { question: "diet", is: "nuts" } },
    { kind: "long_text", label: "Anything else?" },
  ],
};

const sectionsWith = (picture) => [
  { kind: "countdown" },
  { kind: "text", heading: "Our story", text: "We have met at the mill every spring since the flood, in any weather." },
  { kind: "picture", pictures: [{ picture, description: "The mill" }] },
  { kind: "gallery", pictures: ["The yard", "The wheel", "The loft"].map((description) => ({ picture, description })) },
  { kind: "schedule", items: items(["18:00", "Drinks in the yard"], ["19:00", "Supper"], ["20:30", "Songs"]) },
  { kind: "faq", items: items(["Can I park?", "Behind the church."], ["Are there steps?", "Two, and a ramp."]) },
  { kind: "venue", text: "Tram 38 stops at the bridge." },
  { kind: "online", url: "https://meet.example.org/supper" },
  { kind: "guests" },
];

/** Loads a page into an empty cache. Pictures and the script arrive late, so that whatever they move is seen to move. */
async function coldLoad(visit, url, width) {
  const page = await visit(null, { viewport: { width, height: 844 } });
  const painted = () => page.waitForFunction(() => performance.getEntriesByType("paint").length > 0);
  await page.route(/\/p\/|\.js$/, (route) => painted().then(() => route.continue()));
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.goto(url, { waitUntil: "networkidle" });

  const counted = requests.filter((request) => !request.url().includes("/p/"));
  const sizes = await Promise.all(counted.map((request) => request.sizes()));
  return {
    bytes: sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0),
    requests: counted.length,
    // A headless browser fetches no icon, so its link must show that there is nothing to fetch.
    icon: await page.locator("link[rel~=icon]").getAttribute("href"),
    shifts: await page.evaluate(layoutShifts),
  };
}

function layoutShifts() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().flatMap(({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 80)));
}

for (const theme of THEMES) {
  test(`a page in ${theme} loads within the budget, and nothing moves`, async ({ api, host, visit }, info) => {
    await setLogo(host);
    const cover = await api.picture(await drawPicture(host, 900, 500));
    const plain = await api.event({ ...SUPPER, theme });
    const full = await api.event({ ...SUPPER, theme, cover, accent: "#0b7a85", sections: sectionsWith(cover) });

    for (const [name, event, width] of [["plain", plain, 390], ["full", full, 390], ["full", full, 1280]]) {
      const { bytes, requests, icon, shifts } = await coldLoad(visit, event.guestPage, width);
      info.annotations.push({ type: `${name} at ${width} px`, description: `${bytes} bytes` });
      expect(bytes).toBeGreaterThan(5000);
      expect(bytes).toBeLessThanOrEqual(BUDGET.bytes);
      expect(requests).toBe(BUDGET.requests);
      expect(icon).toMatch(/^data:/);
      expect(shifts).toEqual([]);
    }
  });
}
