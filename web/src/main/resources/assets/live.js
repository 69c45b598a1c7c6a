// Keeps an open page up with the ledger, and shows when it cannot.
const SILENCE_MS = 40000;
const RECONNECT_MS = 1000;
const POLL_MS = 2000;
const refresher = document.getElementById('refresh');
let stream;
let timer;
let pressed = false;
let due = false;
let unfolded = [];

export function showOffline(offline) {
    document.getElementById('offline')?.toggleAttribute('hidden', !offline);
}

// Drawing the page anew under a finger would swallow the tap.
function refresh() {
    due = pressed;
    if (!pressed) htmx.trigger(refresher, 'refresh');
}

function reconnectIn(millis) {
    clearTimeout(timer);
    timer = setTimeout(listen, millis);
}

// A hidden tab lets go of its stream, since a browser opens only six connections to one server.
function listen() {
    stream?.close();
    clearTimeout(timer);
    if (document.hidden) return;
    stream = new EventSource(refresher.dataset.live);
    reconnectIn(SILENCE_MS);
    stream.onmessage = ({data}) => {
        reconnectIn(SILENCE_MS);
        if (data === 'changed') refresh();
    };
    // The refresh finds out whether the connection is gone, or the key.
    stream.onerror = () => {
        stream.close();
        refresh();
        reconnectIn(RECONNECT_MS);
    };
}

// What the reader has unfolded stays so when its part of the page is drawn anew.
document.addEventListener('htmx:beforeSwap', () => unfolded = [...document.querySelectorAll('details[open][id]')].map(open => open.id));
document.addEventListener('htmx:afterSwap', () => unfolded.forEach(id => document.getElementById(id)?.setAttribute('open', '')));
document.addEventListener('htmx:beforeOnLoad', () => showOffline(false));
document.addEventListener('recorded', ({target}) => target.closest('.card details')?.removeAttribute('open'));

if (refresher) {
    for (const name of ['recorded', 'changed']) document.addEventListener(name, refresh);
    addEventListener('pointerdown', () => pressed = true);
    for (const name of ['pointerup', 'pointercancel', 'blur']) {
        addEventListener(name, () => setTimeout(() => {
            pressed = false;
            if (due) refresh();
        }));
    }
    // A subscriber catches up without any new entry.
    setInterval(() => document.querySelector('[data-polls]') && !document.hidden && refresh(), POLL_MS);
    addEventListener('offline', () => showOffline(true));
    addEventListener('online', listen);
    addEventListener('pagehide', () => stream?.close());
    addEventListener('pageshow', listen);
    document.addEventListener('visibilitychange', listen);
}
