// Says when the ledger cannot be reached and how old the page then is, and has pages kept for such times.
import {note} from './answers.js';

const MINUTE_MS = 60000;
const strip = document.getElementById('offline');
const keptAt = document.documentElement.dataset.keptAt;
const troubled = new Set(keptAt ? ['page'] : []);
let currentAt = keptAt ? Number(keptAt) : Date.now();

// A proxy or a hotel's Wi-Fi may answer in the ledger's place.
export function isFromTheLedger(header) {
    return header('Ledgerdemain') !== null;
}

export function showOffline(what, offline) {
    troubled[offline ? 'add' : 'delete'](what);
    draw();
}

// The page is known to be as the ledger has it now.
export function showCurrent() {
    currentAt = Date.now();
    showOffline('page', false);
}

function age() {
    const minutes = Math.floor((Date.now() - currentAt) / MINUTE_MS);
    const [amount, unit] = minutes < 120 ? [minutes, 'minute'] : minutes < 2880 ? [minutes / 60, 'hour'] : [minutes / 1440, 'day'];
    return minutes < 1 ? 'less than a minute' : Math.floor(amount).toLocaleString('en', {style: 'unit', unit, unitDisplay: 'long'});
}

function draw() {
    const words = `No connection. This page is ${age()} old. Your taps are kept, and will be sent in order.`;
    if (strip.textContent !== words) strip.textContent = words;
    if (strip.hidden !== (troubled.size === 0)) strip.hidden = troubled.size === 0;
}

// What does not go through the outbox is not sent again, so whoever asked is told.
function failed({requestConfig}) {
    if (requestConfig.elt.id === 'refresh') showOffline('page', true);
    else note('No answer came from the ledger. Try again when there is a connection.');
}

for (const name of ['htmx:sendError', 'htmx:timeout']) document.addEventListener(name, ({detail}) => failed(detail));
document.addEventListener('htmx:beforeOnLoad', event => {
    if (isFromTheLedger(name => event.detail.xhr.getResponseHeader(name))) return;
    event.preventDefault();
    failed(event.detail);
});
setInterval(draw, MINUTE_MS / 4);
draw();

// Browsers allow a service worker only over TLS or on localhost. The first page came before it, and so is fetched once more.
navigator.serviceWorker?.register('/service-worker.js').catch(() => {});
navigator.serviceWorker?.addEventListener('controllerchange', () => {
    const parts = [...document.querySelectorAll('link[rel=stylesheet], script[src], img')].map(part => part.href || part.src);
    for (const url of [location.href, ...parts]) fetch(url).then(reply => reply.blob()).catch(() => {});
});
