/** Keeps the `data-live` parts of a page up to date. Every page works without this script. */
const intervalMs = 3000;
const parts = [...document.querySelectorAll("[data-live]")];
const connection = document.getElementById("connection");
const shown = new Map(parts.map((part) => [part, part.innerHTML]));
const focusable = "a[href], button, summary";
let isPressed = false;

const nameOf = (element) =>
  element.getAttribute("href") ??
  `${element.closest("form")?.getAttribute("action")} ${element.closest("[id]").id} ${element.textContent}`;

/** Replacing what a person is selecting, pressing or filling in would take it from them. */
function isInUse(part) {
  const selection = getSelection();
  const isSelected = !selection.isCollapsed && selection.containsNode(part, true);
  return isPressed || isSelected || part.querySelector(":is(input, textarea, select):focus") !== null;
}

function update(part, fresh) {
  if (fresh === null || fresh.innerHTML === shown.get(part) || isInUse(part)) return;
  shown.set(part, fresh.innerHTML);
  const focused = part.contains(document.activeElement) && nameOf(document.activeElement);
  const opened = [...part.querySelectorAll("details[open][id]")].map(({ id }) => id);
  part.replaceChildren(...fresh.childNodes);
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  if (!focused) return;
  part.tabIndex = -1;
  const same = [...part.querySelectorAll(focusable)].find((element) => nameOf(element) === focused);
  (same ?? part).focus({ preventScroll: true });
}

function report(text) {
  if (connection.textContent === text) return;
  connection.textContent = text;
  connection.className = text && "notice warn";
}

async function refresh() {
  try {
    const options = { headers: { "toolwright-refresh": "1" }, redirect: "manual", signal: AbortSignal.timeout(15_000) };
    const response = await fetch(document.body.dataset.address, options);
    if (response.type === "opaqueredirect")
      return report("You are signed out, so this page no longer updates. Reload it to sign in.");
    if (!response.ok) return report("This page could not be updated. Reload it to see why.");
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of parts) update(part, fresh.getElementById(part.id));
    report("");
  } catch {
    report("The server does not answer. This page will catch up when it does.");
  }
}

async function keepRefreshing() {
  if (document.hidden) return document.addEventListener("visibilitychange", keepRefreshing, { once: true });
  await refresh();
  setTimeout(keepRefreshing, intervalMs);
}

if (parts.length > 0 && document.body.dataset.address) setTimeout(keepRefreshing, intervalMs);

for (const type of ["pointerdown", "pointerup", "pointercancel", "contextmenu"])
  document.addEventListener(type, () => {
    isPressed = type === "pointerdown";
  });

document.addEventListener("pointerover", ({ target }) => {
  if (target instanceof HTMLTimeElement) target.title = new Date(target.dateTime).toLocaleString();
});

const switcher = document.querySelector(".switcher");
document.addEventListener("click", ({ target }) => switcher?.contains(target) || switcher?.removeAttribute("open"));
switcher?.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  switcher.open = false;
  switcher.querySelector("summary").focus();
});
