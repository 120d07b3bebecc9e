const SCREENS_TO_SKIM = 5;
const FEWEST_LINES = 2; // of each axis, however small the screen
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const form = document.getElementById("filters");
const items = all("article");
const comparable = (text) => text.normalize("NFKC").toLowerCase();
const target = (link) => document.getElementById(link.hash.slice(1));

// The text filter reads what an item is about, and not the labels and paths that all items share.
const searched = ".title, .axis-name, .sources, .comment, blockquote, dd:last-child";
const ownText = (element) => [...element.childNodes].filter((node) => node.nodeName !== "CODE" || element.matches("dd"));
const texts = new Map(
  items.map((item) => [item, comparable(all(searched, item).flatMap(ownText).map((node) => node.textContent).join(" "))]),
);

function matches(item, [name, value]) {
  if (name === "text") return comparable(value).split(/\s+/).every((word) => texts.get(item).includes(word));
  return name === "axis" ? item.dataset.axis.split(" ").includes(value) : item.dataset[name] === value;
}

// A heading counts the items under it, and for an axis the top ones that it refers to.
function updateHolder(holder) {
  const links = all("a.held", holder);
  const nShown = [...all("article", holder), ...links.map(target)].filter((item) => !item.hidden).length;
  for (const link of links) link.hidden = target(link).hidden;
  holder.hidden = nShown === 0;
  const count = holder.querySelector(".count");
  if (count) count.textContent = nShown;
}

// Hides the lines after the first `most` behind the list's button, unless that would save no room.
function cutList(button, most) {
  const lines = all("article", button.parentNode);
  const cut = lines.length > most + 1 ? lines.slice(most) : [];
  for (const line of lines) line.classList.toggle("cut", cut.includes(line));
  button.hidden = cut.length === 0;
  button.textContent = button.dataset.label.replace("#", cut.length);
}

// A long window shows as many lines of each axis as keep it short enough to skim.
// The charts of several topics fold first, and a single one last. Their verdicts stay.
function fitToSkim() {
  const isTooLong = () => document.documentElement.scrollHeight > SCREENS_TO_SKIM * innerHeight;
  const buttons = all(".more");
  const cutAll = (most) => buttons.forEach((button) => cutList(button, most));
  const charts = all(".chart");
  if (charts.length > 1 && isTooLong()) for (const chart of charts) chart.open = false;
  let most = FEWEST_LINES;
  do cutAll(++most);
  while (!isTooLong() && document.querySelector(".cut"));
  if (isTooLong()) cutAll(most - 1);
  if (buttons.length && isTooLong()) for (const chart of charts) chart.open = false;
}

function applyFilters() {
  const chosen = [...new FormData(form)].filter(([, value]) => value.trim());
  const isFiltered = chosen.length > 0;
  for (const item of items) item.hidden = !chosen.every((choice) => matches(item, choice));
  for (const holder of all("[data-holds]")) updateHolder(holder);
  if (isFiltered !== document.body.classList.contains("filtered")) {
    document.body.classList.toggle("filtered", isFiltered);
    for (const fold of all("details[data-holds]")) fold.open = isFiltered;
  }

  const nShown = items.filter((item) => !item.hidden).length;
  const output = form.querySelector("output");
  output.value = nShown ? output.dataset.some.replace("#", nShown) : output.dataset.none;
  document.getElementById("result").hidden = !isFiltered;
  for (const select of all("select", form)) select.classList.toggle("chosen", select.value !== "");
  if (chosen.some(([name]) => name !== "text")) showChoices(true);
}

function showChoices(isShown) {
  document.getElementById("toggle").setAttribute("aria-expanded", isShown);
}

function clearFilters() {
  for (const field of all("[name]", form)) field.value = "";
  applyFilters();
}

// A number leads to its item even if that is folded away or filtered out.
function reveal(item) {
  if (item.hidden) clearFilters();
  for (const fold of all("details")) if (fold.contains(item)) fold.open = true;
  if (item.matches(".cut")) cutList(item.parentNode.querySelector(".more"), Infinity);
  item.querySelector("details").open = true;
}

fitToSkim();
for (const button of all(".more")) {
  button.addEventListener("click", () => {
    const first = button.parentNode.querySelector(".cut summary");
    cutList(button, Infinity);
    first.focus({ preventScroll: true });
  });
}
document.querySelector("a[href='#trends']")?.addEventListener("click", () => {
  for (const chart of all(".chart")) chart.open = true;
});

if (form) {
  form.addEventListener("input", applyFilters);
  form.addEventListener("change", applyFilters);
  form.addEventListener("reset", clearFilters);
  form.addEventListener("submit", (event) => event.preventDefault());
  // On going back, a browser puts the filters' values back after scripts have run, and just before this event.
  addEventListener("pageshow", applyFilters);
  const toggle = document.getElementById("toggle");
  toggle.addEventListener("click", () => showChoices(toggle.ariaExpanded !== "true"));
  for (const link of all("a[href^='#n']")) link.addEventListener("click", () => reveal(target(link)));
  for (const button of all("#trends button")) {
    button.addEventListener("click", () => {
      form.elements.axis.value = form.elements.axis.value === button.value ? "" : button.value;
      applyFilters();
      form.scrollIntoView({ block: "start" });
    });
  }
}
