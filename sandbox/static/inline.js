// Inline mode: a draft that starts with the bot's name brings results above the composer.

import { send } from "./connection.js";
import { avatar, byId, element, fill } from "./dom.js";
import { follow, pickChat } from "./links.js";

const QUERY_CHARACTERS = 256;
const draft = byId("draft");
let view;
let sent = null;

/** What follows the bot's name in the draft, or null. */
function typedQuery() {
  const name = `@${view.bot.username} `;
  if (!draft.value.toLowerCase().startsWith(name)) return null;
  return [...draft.value.slice(name.length)].slice(0, QUERY_CHARACTERS).join("");
}

export function showInline(latest = view) {
  view = latest;
  if (!view) return;
  const text = typedQuery();
  if (text !== sent && send({ do: "type", text })) sent = text;
  const current = view.inline?.text === text && !byId("composer").hidden;
  const { button, results = [] } = current ? view.inline : {};
  const rows = [button && startRow(button), ...results.map(resultRow)].filter(Boolean);
  fill(byId("results"), ...rows);
  byId("results").hidden = !rows.length;
}

/** A new connection knows nothing of the draft. */
export function forgetInline() {
  sent = null;
}

export function switchInline({ query, ...allowed }, stay) {
  const begin = () => write(`@${view.bot.username} ${query}`);
  if (stay) return begin();
  const kinds = {
    person: allowed.allow_user_chats,
    group: allowed.allow_group_chats,
    bot: allowed.allow_bot_chats,
  };
  pickChat(kinds, (to) => send({ do: "visit", to }) && begin());
}

export function write(text) {
  draft.value = text;
  showInline();
}

function startRow({ text, start_parameter }) {
  const link = `https://t.me/${view.bot.username}?start=${start_parameter}`;
  const onclick = () => {
    write("");
    follow(link);
  };
  return element("button", { className: "start", dir: "auto", value: link, onclick }, text);
}

function resultRow({ id, title, description }) {
  const onclick = () => send({ do: "post", result: id }) && write("");
  return element(
    "button",
    { className: "row", dir: "auto", value: id, onclick },
    avatar(null),
    element(
      "span",
      { className: "names" },
      element("strong", {}, title),
      element("small", { className: "text" }, description),
    ),
  );
}

draft.addEventListener("input", () => showInline());
