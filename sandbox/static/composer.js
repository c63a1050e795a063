// The foot of the chat: the START button, the text box and the command menu.

import { send } from "./connection.js";
import { byId, element, fill } from "./dom.js";

const draft = byId("draft");
let commands = [];
let menuOpen = false;

export function showComposer({ me, here, menu }) {
  const shut = here.kind === "bot" && (me.blocked || !me.started);
  const start = byId("start");
  start.hidden = !shut && !here.closed;
  start.disabled = here.closed;
  start.textContent = here.closed ? "Topic closed" : me.blocked ? "RESTART" : "START";
  byId("composer").hidden = !start.hidden;
  commands = start.hidden ? menu : [];
  byId("menu-button").hidden = !commands.length;
  showMenu();
}

export function closeMenu() {
  menuOpen = false;
  showMenu();
}

/** The menu opens at its button, and also suggests commands as one is typed. */
function showMenu() {
  const typed = draft.value;
  const offered = commands.filter(
    ({ command }) => menuOpen || (typed && `/${command}`.startsWith(typed)),
  );
  const rows = offered.map(({ command, description }) =>
    element(
      "button",
      { className: "row", onclick: () => say(`/${command}`) },
      element("bdi", {}, description),
      element("small", {}, `/${command}`),
    ),
  );
  fill(byId("menu"), ...rows);
  byId("menu").hidden = !rows.length;
  byId("menu-button").ariaExpanded = `${menuOpen}`;
}

function say(text) {
  if (text.trim() && send({ do: "say", text })) draft.value = "";
  closeMenu();
}

byId("start").onclick = () => say("/start");
byId("menu-button").onclick = () => {
  menuOpen = !menuOpen;
  showMenu();
};
byId("composer").onsubmit = (event) => {
  event.preventDefault();
  say(draft.value);
};
draft.oninput = closeMenu;
draft.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  say(draft.value);
};
