// Copy-link controls, the share button, and opening the folded part that a link points into.
import { all, element } from "./dom.js";

function tell(text) {
  const toast = element("p", { class: "mb-toast", role: "status" });
  document.body.append(toast);
  toast.textContent = text;
  setTimeout(() => toast.remove(), 2500);
}

async function copy(address) {
  try {
    await navigator.clipboard.writeText(address);
    tell("Link copied");
  } catch {
    tell("Copy the link from the address bar");
  }
}

function reveal() {
  const target = document.querySelector(":target");
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    fold.open = true;
  }
  target?.scrollIntoView();
}

export function enableSharing() {
  const address = location.origin + location.pathname.replace(/index\.html$/, "");
  for (const link of all("[data-copy-link]")) link.addEventListener("click", () => copy(link.href));
  for (const share of all("[data-share]")) {
    share.hidden = false;
    share.addEventListener("click", () => {
      if (navigator.share) navigator.share({ title: document.title, url: address }).catch(() => {});
      else copy(address);
    });
  }
  for (const box of all("[data-snippets] textarea")) {
    box.value = box.value.replaceAll("PAGE_ADDRESS/", address);
    box.addEventListener("focus", () => box.select());
    box.closest("details").hidden = false;
  }
  addEventListener("hashchange", reveal);
  reveal();
}
