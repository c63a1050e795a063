// The socket to the sandbox, which comes back by itself after a restart.

let socket;
let lastTicket = 0;
const unanswered = new Map();

export function connect({ opened, closed, received }) {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = opened;
  socket.onmessage = (event) => {
    const news = JSON.parse(event.data);
    settle(news.ticket);
    received(news);
  };
  socket.onclose = () => {
    [...unanswered.keys()].forEach(settle);
    closed();
    setTimeout(() => connect({ opened, closed, received }), 1000);
  };
}

/** Returns whether the action could be sent. */
export function send(action) {
  const open = socket.readyState === WebSocket.OPEN;
  if (open) socket.send(JSON.stringify(action));
  return open;
}

/** Resolves once the bot has answered, or never will. */
export function press(message, data) {
  const ticket = ++lastTicket;
  if (!send({ do: "press", message, data, ticket })) return Promise.resolve();
  return new Promise((resolve) => unanswered.set(ticket, resolve));
}

function settle(ticket) {
  unanswered.get(ticket)?.();
  unanswered.delete(ticket);
}
