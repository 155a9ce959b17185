// A swap removes the focused control. Hand the focus to its successor, so that a keyboard never starts over.
let focused = null;

document.addEventListener("htmx:beforeSwap", (event) => {
  const active = document.activeElement;
  focused = event.detail.target.contains(active) ? active : null;
});

document.addEventListener("htmx:afterSettle", () => {
  if (!focused || focused.isConnected) return;
  const same = [...document.querySelectorAll("main button")].find(
    (button) => button.name === focused.name && button.value === focused.value,
  );
  const successor = same || document.querySelector("main [rel=next], main .hand button, main .actions :is(a, button)");
  (successor || document.querySelector("main [tabindex]"))?.focus({ preventScroll: true });
});
