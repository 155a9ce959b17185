// Saving is an ordinary POST, so htmx must not take it for a tap on the mat.
document.addEventListener("submit", (event) => event.submitter?.hasAttribute("formmethod") && event.stopPropagation(), true);

// The address holds the mat. Keep it current, so that a reload or a change of language loses no card.
document.addEventListener("htmx:afterSettle", () => {
  const address = document.querySelector("[data-address]")?.dataset.address;
  if (!address) return;
  history.replaceState(null, "", address);
  document.querySelector(".languages [name=next]").value = address;
  document.querySelector(".zone.open")?.scrollIntoView({ block: "nearest" });
});
