// Toasts, alerts, and the drawer that makes Telegram misbehave.

import { send } from "./connection.js";
import { byId } from "./dom.js";

const TOAST_MS = 3000;
const messages = byId("messages");
let toastTimer;

export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

export function alert(text) {
  byId("alert-text").textContent = text;
  byId("alert").showModal();
}

export function showSettings({ settings, me, listing }) {
  byId("ephemeral").value = settings.ephemeral;
  byId("limits").checked = settings.flood_limits;
  byId("blocked").checked = me.blocked;
  byId("delete").hidden = listing;
}

byId("more").onclick = () => byId("drawer").showModal();
byId("ephemeral").onchange = ({ target }) => send({ do: "ephemeral", mode: target.value });
byId("limits").onchange = ({ target }) => send({ do: "limit", on: target.checked });
byId("blocked").onchange = ({ target }) => send({ do: "block", on: target.checked });

byId("delete").onclick = () => {
  messages.classList.add("deleting");
  toast("Tap the message to delete.");
  // The next tap ends this mode wherever it lands, and must not also press a button.
  const pick = (event) => {
    messages.classList.remove("deleting");
    toast("");
    const message = event.target.closest(".message");
    if (!message) return;
    event.preventDefault();
    event.stopPropagation();
    send({ do: "delete", message: Number(message.dataset.id) });
  };
  document.addEventListener("click", pick, { capture: true, once: true });
};

for (const dialog of document.querySelectorAll("dialog")) {
  // The form fills its dialog, so a tap on the dialog itself was on the backdrop.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}
