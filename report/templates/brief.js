const filters = document.getElementById("filters");

function applyFilters() {
  const chosen = [...new FormData(filters)].filter(([, value]) => value);
  const items = [...document.querySelectorAll("article")];
  for (const item of items) {
    item.hidden = chosen.some(([name, value]) => item.dataset[name] !== value);
  }
  const shown = items.filter((item) => !item.hidden).length;
  document.getElementById("shown").value = `${shown} / ${items.length}`;
  document.getElementById("no-match").hidden = shown > 0;
}

if (filters) {
  filters.addEventListener("change", applyFilters);
  applyFilters();
}
