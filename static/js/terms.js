// Shows a tapped game term over the page, so that the reader keeps their place. Otherwise its link opens a page.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a.term");
  if (!link || !window.HTMLDialogElement || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const response = await fetch(link.href, { headers: { "HX-Request": "true" } }).catch(() => null);
  const dialog = document.createElement("dialog");
  dialog.innerHTML = response?.ok ? await response.text() : "";
  if (!dialog.querySelector("#term")) return location.assign(link.href);
  if (document.querySelector("dialog[open]")) return;
  dialog.setAttribute("aria-labelledby", "term");
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
});
