// Runs on a host's own site, and keeps each embedded page as tall as its content. framed.js is its other half.

{
  /** When each frame's present page was loaded. */
  const pages = new WeakMap();
  const frames = () => [...document.querySelectorAll("iframe")].filter((frame) => frame.name.startsWith("headcount"));

  addEventListener("message", ({ source, origin, data }) => {
    const frame = frames().find((each) => each.contentWindow === source);
    if (!frame || origin !== new URL(frame.src).origin || data?.type !== "headcount:size") return;
    frame.style.height = `${data.height}px`;
    const hasMovedOn = pages.has(frame) && pages.get(frame) !== data.loaded;
    pages.set(frame, data.loaded);
    // The button that was pressed may be far below the outcome, or the errors.
    const top = frame.getBoundingClientRect().top + data.start;
    if (hasMovedOn && (top < 0 || top > innerHeight / 2)) scrollBy({ top: top - innerHeight / 8 });
  });

  // A frame may have loaded before this script did.
  for (const frame of frames()) frame.contentWindow?.postMessage("headcount:measure", "*");
}
