// Everything is built from nodes and never from HTML, so that nobody's text can become markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

/** Leave equal content alone: replacing it would swallow a tap that is under way. */
export function fill(parent, ...children) {
  const old = parent.childNodes;
  const same = old.length === children.length && children.every((c, i) => c.isEqualNode(old[i]));
  if (!same) parent.replaceChildren(...children);
}

export const tint = (id) => `tint-${Math.abs(id ?? 0) % 6}`;

/** A round picture for a person, a group or (with no id) the bot. */
export function avatar(id, name) {
  if (!id) return element("img", { className: "avatar", src: "icon.svg", alt: "" });
  const initial = [...name.trim()][0] ?? "";
  return element("span", { className: `avatar ${tint(id)}`, ariaHidden: "true" }, initial);
}

export function badge(count, mentioned) {
  const text = [mentioned && "@", count].filter(Boolean).join(" ");
  return element("span", { className: "badge" }, text);
}

export const clockTime = (seconds) => new Date(seconds * 1000).toTimeString().slice(0, 5);
