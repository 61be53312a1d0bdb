// Keeps the progress of mail that is going out up to date.

const PERIOD = 2000;

export function followProgress() {
  const shown = document.querySelector("#progress[data-refresh]");
  if (!shown) return;
  setTimeout(async () => {
    const text = await fetch(location.href).then((response) => response.text(), () => "");
    shown.replaceWith(new DOMParser().parseFromString(text, "text/html").getElementById("progress") ?? shown);
    followProgress();
  }, PERIOD);
}
