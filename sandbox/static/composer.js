// The foot of the chat: the START button, the text box and the command menu.

import { send } from "./connection.js";
import { byId, element, fill } from "./dom.js";
import { write } from "./inline.js";

const draft = byId("draft");
let commands = [];
let addressee = "";
let menuOpen = false;

export function showComposer({ me, here, menu, bot }) {
  const [label, action] = barrier(me, here);
  const start = byId("start");
  start.hidden = !label;
  start.disabled = !action;
  start.textContent = label;
  start.onclick = () => send(action);
  byId("composer").hidden = !start.hidden;
  commands = start.hidden ? menu : [];
  // In a group, a command picked from the menu names its bot. A typed one goes as it is.
  addressee = here.kind === "group" ? `@${bot.username}` : "";
  byId("menu-button").hidden = !commands.length;
  showMenu();
}

/** What stands in place of the text box, and what a tap on it does. */
function barrier(me, here) {
  if (!here.members.includes(me.id)) return ["JOIN GROUP", { do: "leave", on: false }];
  if (here.closed) return ["Topic closed"];
  if (here.kind !== "bot" || (me.started && !me.blocked)) return [];
  return [me.blocked ? "RESTART" : "START", { do: "start" }];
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
  const rows = offered.map(({ command, description, is_ephemeral }) =>
    element(
      "button",
      { className: "row", onclick: () => say(`/${command}${addressee}`) },
      element("bdi", {}, description),
      addressee && is_ephemeral && element("small", { className: "quiet" }, "only you"),
      element("small", {}, `/${command}`),
    ),
  );
  fill(byId("menu"), ...rows);
  byId("menu").hidden = !rows.length;
  byId("menu-button").ariaExpanded = `${menuOpen}`;
}

function say(text) {
  if (text.trim() && send({ do: "say", text })) write("");
  closeMenu();
}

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
