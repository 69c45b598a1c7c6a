// Keeps an open page up with the ledger, and shows when it cannot.
const SILENCE_MS = 40000;
const RECONNECT_MS = 1000;
const POLL_MS = 2000;
const refresher = document.getElementById('refresh');
let stream;
let timer;
let pressed = false;
let sending = 0;
let due = false;
let unfolded = [];

export function showOffline(offline) {
    document.getElementById('offline')?.toggleAttribute('hidden', !offline);
}

// Drawing the page anew would swallow a tap, or the answer to a form.
function refresh() {
    due = pressed || sending > 0;
    if (!due) htmx.trigger(refresher, 'refresh');
}

// Only the live parts of the page are taken, lest htmx move what is preserved in the others.
function takeLiveParts({detail}) {
    if (detail.requestConfig.elt !== refresher || detail.xhr.status !== 200) return;
    const fresh = new DOMParser().parseFromString(detail.serverResponse, 'text/html');
    detail.serverResponse = [...fresh.querySelectorAll(refresher.getAttribute('hx-select-oob'))].map(part => part.outerHTML).join('');
    due = pressed || sending > 0;
    detail.shouldSwap = !due;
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
    document.addEventListener('htmx:beforeSwap', takeLiveParts);
    document.addEventListener('htmx:beforeSend', ({detail: {requestConfig, xhr}}) => {
        if (requestConfig.verb !== 'post') return;
        sending++;
        xhr.addEventListener('loadend', () => {
            sending--;
            if (due) refresh();
        });
    });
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
