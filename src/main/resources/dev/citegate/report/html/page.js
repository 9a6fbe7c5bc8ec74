"use strict";

// The page is whole without this script, which adds the filters and unfolds what a link or a printer needs.
for (const audit of document.querySelectorAll(".audit")) {
  const filters = audit.querySelector(".filters");
  filters.hidden = false;
  filters.addEventListener("change", ({ target }) => audit.classList.toggle(`hide-${target.value}`, !target.checked));
}

addEventListener("click", ({ target }) => {
  const link = target.closest('a[href^="#"]');
  const folded = link && document.getElementById(link.hash.slice(1)).closest("details");
  if (folded) folded.open = true;
});

addEventListener("beforeprint", () => {
  for (const folded of document.querySelectorAll("details")) folded.open = true;
});
