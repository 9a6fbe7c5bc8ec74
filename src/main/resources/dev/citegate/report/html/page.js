"use strict";

// The page is whole without this script, which adds the filters, highlights the words that a link leads to, and
// unfolds what a link or a printer needs.
document.documentElement.classList.add("scripted");

addEventListener("change", ({ target }) => {
  const filters = target.closest(".filters");
  if (!filters) return;
  const audit = filters.closest(".audit");
  audit.classList.toggle(`hide-${target.value}`, !target.checked);
  const hidden = [...filters.querySelectorAll("input:not(:checked)")].map(box => `${box.value}s`);
  audit.querySelector(".filtered").textContent = hidden.length ? `A filter is on: ${hidden.join(" and ")} are hidden.` : "";
});

const batchTitle = document.title;

function follow(id) {
  const target = id && document.getElementById(id);
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  const audit = target && target.closest(".audit");
  if (document.querySelector(".batch")) document.title = audit ? audit.querySelector("h1").textContent : batchTitle;
  if (!audit) return;
  for (const words of audit.querySelectorAll(`[data-words~="${id}"]`)) words.classList.add("lit");
  const folded = target.closest("details");
  if (folded) folded.open = true;
  const group = target.closest(".group");
  if (group && !group.offsetParent) audit.querySelector(`.filters [value=${group.classList[1]}]`).click();
}

// Before the browser scrolls, so that there is something to scroll to.
addEventListener("click", ({ target }) => {
  const link = target.closest('a[href^="#"]');
  if (link) follow(link.hash.slice(1));
});
addEventListener("hashchange", () => follow(location.hash.slice(1)));
follow(location.hash.slice(1));

addEventListener("beforeprint", () => {
  for (const folded of document.querySelectorAll(".audit details")) folded.open = true;
});
