// Keeps the last copy of each page, and shows it when the ledger does not answer. The ledger is always asked first.
const PAGES = 'pages';
const ASSETS = 'assets';
const MOST_PAGES = 50;
const PATIENCE_MS = 4000;

addEventListener('install', () => skipWaiting());
addEventListener('activate', event => event.waitUntil(clients.claim()));

addEventListener('fetch', event => {
    const {pathname, search, origin} = new URL(event.request.url);
    if (origin !== location.origin) return;
    // What one key saw is not shown to the next.
    if (/^\/sign-(in|out)$/.test(pathname)) return event.waitUntil(caches.delete(PAGES));
    if (event.request.method !== 'GET') return;
    if (/^\/assets\/[^/]+$/.test(pathname)) event.respondWith(answer(event, keepAsset, true));
    else if (/^\/(c\/.+)?$/.test(pathname) && !/\/(live|manifest\.json)$/.test(pathname) && (!search || pathname.includes('/do/'))) {
        // An open page that asks for itself again must not take an old copy for news.
        event.respondWith(answer(event, keepPage, event.request.mode === 'navigate'));
    }
});

async function answer(event, keep, mayBeOld) {
    const asked = fetch(event.request);
    event.waitUntil(asked.then(reply => isFromTheLedger(reply) && keep(event.request.url, reply.clone())).catch(() => {}));
    const kept = mayBeOld && await caches.match(event.request.url);
    if (!kept) return asked;
    const late = new Promise(resolve => setTimeout(resolve, PATIENCE_MS, kept));
    return Promise.race([asked.then(reply => isFromTheLedger(reply) ? reply : kept, () => kept), late]);
}

function isFromTheLedger(reply) {
    return reply.headers.has('Ledgerdemain') && reply.status !== 503;
}

async function keepAsset(url, reply) {
    if (reply.ok) await (await caches.open(ASSETS)).put(url, reply);
}

async function keepPage(url, reply) {
    if (reply.status === 401) return caches.delete(PAGES);
    const pages = await caches.open(PAGES);
    if (!reply.ok) return pages.delete(url);
    const marked = (await reply.text()).replace('<html ', `<html data-kept-at="${Date.now()}" `);
    await pages.put(url, new Response(marked, {headers: reply.headers}));
    // The page that was seen longest ago comes first.
    for (const old of (await pages.keys()).slice(0, -MOST_PAGES)) await pages.delete(old);
}
