const SCREENS_TO_SKIM = 5;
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

// Folds open for a filter. Otherwise the axes of a long window unfold only if the page stays short enough to skim.
function setFolds(isFiltered) {
  for (const fold of all("details[data-holds]")) fold.open = isFiltered || fold.matches(".more");
  const isTooLong = document.documentElement.scrollHeight > SCREENS_TO_SKIM * innerHeight;
  if (!isFiltered && isTooLong) for (const fold of all(".more")) fold.open = false;
}

function applyFilters() {
  const chosen = [...new FormData(form)].filter(([, value]) => value.trim());
  const isFiltered = chosen.length > 0;
  for (const item of items) item.hidden = !chosen.every((choice) => matches(item, choice));
  for (const holder of all("[data-holds]")) updateHolder(holder);
  if (isFiltered !== document.body.classList.contains("filtered")) {
    document.body.classList.toggle("filtered", isFiltered);
    setFolds(isFiltered);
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
  item.querySelector("details").open = true;
}

if (form) {
  setFolds(false);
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
