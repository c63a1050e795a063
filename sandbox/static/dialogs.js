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

export function showSettings({ settings, me, here, listing }) {
  const switches = {
    limit: settings.flood_limits,
    block: me.blocked,
    offline: !me.online,
    leave: !here.members.includes(me.id),
    kick: !here.has_bot,
    close: here.closed,
    talk: settings.talk,
  };
  for (const [name, on] of Object.entries(switches)) {
    document.querySelector(`input[data-do="${name}"]`).checked = on;
  }
  byId("ephemeral").value = settings.ephemeral;
  byId("group-settings").hidden = listing || here.kind !== "group";
  byId("close-topic").hidden = !here.forum;
  byId("delete").hidden = listing;
}

byId("more").onclick = () => byId("drawer").showModal();
byId("ephemeral").onchange = ({ target }) => send({ do: "ephemeral", mode: target.value });
for (const control of document.querySelectorAll("[data-do]")) {
  control.onclick = () => send({ do: control.dataset.do, on: control.checked });
}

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
