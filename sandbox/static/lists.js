// The two ways to get around: the strip of people, and the list of one person's chats.

import { send } from "./connection.js";
import { avatar, badge, byId, clockTime, element, fill } from "./dom.js";

const everyone = byId("everyone");
let shownPerson;

export function placeAvatar(place, view) {
  if (place.kind === "bot") return avatar(null);
  if (place.kind === "person") {
    return avatar(place.members.find((id) => id !== view.me.id), place.title);
  }
  return avatar(place.chat + (place.topic ?? 0), place.forum ? "#" : place.title);
}

export function showPeople(view, become) {
  const tabs = view.people.map(({ id, name, online, unread, mentioned }) =>
    element(
      "button",
      {
        className: online ? "" : "offline",
        ariaLabel: `Be ${name}`,
        ariaPressed: `${id === view.me.id}`,
        onclick: () => become(id),
      },
      avatar(id, name),
      element("bdi", {}, name),
      badge(id === view.me.id ? 0 : unread, mentioned),
    ),
  );
  fill(byId("people"), ...tabs);
  if (shownPerson === view.me.id) return;
  shownPerson = view.me.id;
  unfoldPeople(false);
}

/** The strip scrolls, or unfolds to show everyone at once. */
function unfoldPeople(open) {
  everyone.ariaExpanded = `${open}`;
  const current = byId("people").querySelector('[aria-pressed="true"]');
  current?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

everyone.onclick = () => unfoldPeople(everyone.ariaExpanded !== "true");

export function showPlaces(view) {
  fill(byId("places"), ...view.places.map((place) => placeRow(place, view)));
}

function placeRow(place, view) {
  const { chat, topic, last } = place;
  const where = { person: view.me.id, chat, topic };
  const row = element(
    "button",
    { className: "row", onclick: () => send({ do: "open", ...where }) },
    placeAvatar(place, view),
    element(
      "span",
      { className: "names" },
      element("strong", {}, place.forum && `${place.forum} › `, element("bdi", {}, place.title)),
      element("small", {}, ...preview(place)),
    ),
    element(
      "span",
      { className: "aside" },
      last && clockTime(last.date),
      badge(place.unread, place.mentions.length > 0),
    ),
  );
  // Rows that look alike for two people must not count as equal: they lead to different places.
  row.dataset.where = JSON.stringify(where);
  return row;
}

function preview({ kind, last }) {
  if (!last) return ["No messages yet"];
  const words = last.text.split("\n")[0] || (last.file.kind === "photo" ? "Photo" : last.file.name);
  const sender = element("bdi", { className: "from" }, last.own ? "You" : last.sender.name);
  return [...(kind === "group" ? [sender, ": "] : []), element("bdi", {}, words)];
}
