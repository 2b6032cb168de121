// Starts the page, and ties its controls and keys to the view.

function toggleTheme() {
  const { dataset } = document.documentElement;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? preferred) === "dark" ? "light" : "dark";
}

/**
 * Up and down move in the list that has the focus, and by default in the hierarchy.
 * @param {View} view
 * @param {number} offset
 */
function moveInList(view, offset) {
  if (document.activeElement === byId("entries")) {
    view.entries.open(view.entries.current + offset);
  } else if (document.activeElement === byId("steps")) {
    view.goTo(view.step + offset);
  } else {
    view.hierarchy.moveSelection(offset);
  }
}

/**
 * @param {View} view
 * @param {KeyboardEvent} event
 * @returns {Record<string, (() => void) | undefined>}
 */
function keyActions(view, { target, shiftKey }) {
  const anywhere = {
    ArrowDown: () => moveInList(view, 1),
    ArrowUp: () => moveInList(view, -1),
    Escape: () => {
      view.search("");
      byId("hierarchy").focus();
    },
  };
  if (target === view.searchBox) {
    return { ...anywhere, Enter: () => moveInList(view, 1) };
  }
  return {
    ...anywhere,
    ArrowLeft: () => (shiftKey ? view.skipFrame(-1) : view.goTo(view.step - 1)),
    ArrowRight: () => (shiftKey ? view.skipFrame(1) : view.goTo(view.step + 1)),
    Home: () => view.goTo(0),
    End: () => view.goTo(NEVER),
    Enter:
      target instanceof HTMLButtonElement ? undefined : () => view.hierarchy.toggle(view.selected),
    "/": () => view.searchBox.select(),
    n: () => view.entries.open(view.entries.current + 1),
    p: () => view.entries.open(view.entries.current - 1),
    t: toggleTheme,
  };
}

/** @param {View} view */
function connect(view) {
  view.scrubber.addEventListener("input", () => view.goTo(Number(view.scrubber.value)));
  view.searchBox.addEventListener("input", () => view.search(view.searchBox.value));
  byId("theme").addEventListener("click", toggleTheme);
  byId("step-back").addEventListener("click", () => view.goTo(view.step - 1));
  byId("step-on").addEventListener("click", () => view.goTo(view.step + 1));
  byId("frame-back").addEventListener("click", () => view.skipFrame(-1));
  byId("frame-on").addEventListener("click", () => view.skipFrame(1));
  document.addEventListener("keydown", (event) => {
    const action = keyActions(view, event)[event.key];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey && !event.isComposing) {
      event.preventDefault();
      action();
    }
  });
}

function start() {
  /** @type {RunReport} */
  const report = JSON.parse(byId("report").textContent ?? "");
  document.title = `${report.title} · onwake ${report.kind}`;
  byId("title").textContent = `${report.kind} ${report.title}`;
  byId("notice").hidden = true;
  const view = new View(report);
  connect(view);
  view.entries.openFirst();
}

start();
