// The page holds no state of its own: it sends what the person does, and shows what comes back.

import { closeMenu, showComposer } from "./composer.js";
import { connect, send } from "./connection.js";
import { alert, showSettings, toast } from "./dialogs.js";
import { byId, element, fill } from "./dom.js";
import { forgetInline, showInline } from "./inline.js";
import { learnLinks, pickChat } from "./links.js";
import { placeAvatar, showPeople, showPlaces } from "./lists.js";
import { showMentions } from "./mentions.js";
import { loadEditedPhotos, showMessages } from "./messages.js";
import { learnTime } from "./times.js";

let view;

async function show(next) {
  view = next;
  await loadEditedPhotos(next);
  if (view !== next) return; // A newer view came while the photos loaded.
  byId("places").hidden = !view.listing;
  byId("chat").hidden = view.listing;
  learnLinks(view);
  learnTime(view);
  showPeople(view, become);
  showHeader(view);
  showPlaces(view);
  showIntro(view);
  showMessages(view);
  showMentions(view);
  showComposer(view);
  showInline(view);
  showSettings(view);
  remember(view);
}

function showHeader({ me, here, listing, places }) {
  const unread = places.reduce((sum, place) => sum + place.unread, 0);
  byId("back").hidden = byId("portrait").hidden = listing;
  byId("new-chat").hidden = !listing;
  byId("elsewhere").textContent = unread || "";
  fill(byId("portrait"), placeAvatar(here, view));
  fill(byId("title"), element("bdi", {}, listing ? "Chats" : here.title));
  byId("subtitle").textContent = !me.online ? "waiting for network…" : listing ? "" : here.subtitle;
}

function showIntro({ me, here, bot, messages }) {
  const [heading, text] = byId("intro").children;
  const withBot = here.kind === "bot";
  byId("intro").hidden = messages.length > 0 || !here.members.includes(me.id);
  heading.textContent = withBot ? "What can this bot do?" : "No messages here yet";
  text.textContent = withBot
    ? bot.description || "Press START to find out."
    : here.kind === "person"
      ? `The bot is not in this chat. To call it, type @${bot.username} and a space.`
      : "Send a command from the menu, then switch person at the top to answer it.";
}

/** The address bar is the page's memory, across reloads and restarts. */
function remember({ me, here }) {
  const query = new URLSearchParams({ person: me.id, chat: here.chat });
  if (here.topic) query.set("topic", here.topic);
  if (location.search !== `?${query}`) history.replaceState(null, "", `?${query}`);
}

function reopen() {
  const query = [...new URLSearchParams(location.search)];
  const where = Object.fromEntries(query.map(([name, id]) => [name, Number(id) || null]));
  send({ ...where, do: "open" });
  forgetInline();
}

/** The next person finds the same group on their phone, so that a turn is passed in one tap. */
function become(person) {
  const { chat, topic } = view.here;
  toast("");
  closeMenu();
  send({ do: "open", person, chat, topic, listing: view.listing });
}

byId("back").onclick = () => send({ do: "list" });
byId("new-chat").onclick = () => pickChat({ person: true }, (to) => send({ do: "visit", to }));
byId("scroller").onclick = closeMenu;

connect({
  opened: reopen,
  closed: () => (byId("subtitle").textContent = "connecting…"),
  received(news) {
    if (news.view) show(news.view);
    if (news.notice) (news.alert ? alert : toast)(news.notice);
  },
});
