// Keeps an open page up with the ledger.
import {showCurrent, showOffline} from './connection.js';
import {morphPart} from './morph.js';

const SILENCE_MS = 40000;
const RECONNECT_MS = 1000;
const POLL_MS = 2000;
const OWN_TAP_MS = 1000;
const refresher = document.getElementById('refresh');
let stream;
let timer;
let pressed = false;
let asking = 0;
let ownTap = null;
let overtaken = false;
let due = false;
let unfolded = [];

// Drawing the page anew would swallow a tap, or undo what the reader has just asked for.
function refresh() {
    due = pressed || asking > 0 || ownTap !== null;
    if (!due) htmx.trigger(refresher, 'refresh');
}

// htmx is left nothing to swap, and only tells the other scripts that the page is drawn.
function takeLiveParts({detail}) {
    if (detail.requestConfig.elt !== refresher) return;
    if (detail.xhr.status === 503) showOffline('page', true);
    if (detail.xhr.status !== 200) return;
    const page = detail.serverResponse;
    detail.serverResponse = '';
    detail.shouldSwap = !pressed && asking === 0 && !overtaken;
    if (!detail.shouldSwap) return setTimeout(refresh);
    for (const fresh of new DOMParser().parseFromString(page, 'text/html').querySelectorAll(refresher.dataset.parts)) {
        const part = document.getElementById(fresh.id);
        if (part) morphPart(part, fresh);
    }
    showCurrent();
}

// The stream tells of this device's tap just before its reply does. One fetch then serves both.
function awaitOwnTap() {
    ownTap ??= setTimeout(() => {
        ownTap = null;
        if (due) refresh();
    }, OWN_TAP_MS);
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
        if (data === 'changed' || !document.getElementById('offline').hidden) refresh();
        else showCurrent();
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
document.addEventListener('recorded', ({target}) => {
    for (const fold of ['.card details', '.unfolds']) target.closest?.(fold)?.removeAttribute('open');
});

if (refresher) {
    for (const name of ['recorded', 'changed']) {
        document.addEventListener(name, () => {
            clearTimeout(ownTap);
            ownTap = null;
            overtaken = true;
            refresh();
        });
    }
    document.addEventListener('kept', awaitOwnTap);
    document.addEventListener('htmx:beforeSwap', takeLiveParts);
    document.addEventListener('htmx:beforeSend', ({detail: {requestConfig, xhr}}) => {
        overtaken = requestConfig.elt !== refresher;
        if (!overtaken) return;
        asking++;
        xhr.addEventListener('loadend', () => {
            asking--;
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
    addEventListener('offline', () => showOffline('page', true));
    addEventListener('online', listen);
    addEventListener('pagehide', () => stream?.close());
    addEventListener('pageshow', listen);
    document.addEventListener('visibilitychange', listen);
}
