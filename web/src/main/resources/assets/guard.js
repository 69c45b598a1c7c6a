// The second half of a double tap must do nothing. A control ignores taps just after it was tapped, has moved or has appeared.
const GUARD_MS = 600;
const CONTROLS = 'button, summary, a[href]';
// Stepping through a replay and filling slots are meant to be quick, and record nothing.
const UNGUARDED = '#moment *, .slot-row *, #dialog *';
const guardedUntil = new WeakMap();
let places = new Map();
let lastTap = {meaning: null, at: Number(sessionStorage.tappedAt ?? 0)};

// The page is drawn anew all the time, so a control is known by what it would do.
function meaningOf(control) {
    const values = [...control.form?.querySelectorAll('[type=hidden]:not([name=once])') ?? []].map(hidden => hidden.value);
    const {cancels} = control.dataset;
    return [control.form?.getAttribute('action'), values, control.href, control.value, control.ariaLabel, control.textContent, cancels].join('|');
}

function placeOf(control) {
    // This comes first, since asking for its place would have a folded card laid out.
    if (control.checkVisibility?.() === false) return null;
    const {x, y, width, bottom} = control.getBoundingClientRect();
    const inSight = width > 0 && bottom > 0 && y < innerHeight;
    return inSight ? `${Math.round(x)} ${Math.round(y)} ${control.disabled} ${meaningOf(control)}` : null;
}

function survey(until) {
    const placed = [...document.querySelectorAll(CONTROLS)].filter(it => !it.matches(UNGUARDED)).map(it => [it, placeOf(it)]).filter(([, place]) => place);
    places = new Map(placed.map(([control, place]) => [place, guard(control, until(control, place))]));
}

function guard(control, until) {
    if (until > Date.now() && until > (guardedUntil.get(control) ?? 0)) {
        guardedUntil.set(control, until);
        setTimeout(() => guardedUntil.get(control) === until && control.classList.remove('guarded'), until - Date.now());
    }
    // A redrawing takes the class away.
    if (guardedUntil.get(control) > Date.now()) control.classList.add('guarded');
    return guardedUntil.get(control) ?? 0;
}

// Moving the page is the reader's own doing.
function followScrolling() {
    survey(() => 0);
}

document.addEventListener('click', event => {
    const control = event.target.closest(CONTROLS);
    if (!control || control.matches(UNGUARDED)) return;
    // A key can press a button that ignores the pointer.
    if (control.form && meaningOf(control) === lastTap.meaning && Date.now() - lastTap.at < GUARD_MS) {
        event.preventDefault();
        event.stopPropagation();
        return;
    }
    lastTap = {meaning: meaningOf(control), at: Date.now()};
    sessionStorage.tappedAt = lastTap.at;
    survey(it => it === control ? lastTap.at + GUARD_MS : 0);
}, true);

const changes = new MutationObserver(followChanges);
changes.observe(document.body, {subtree: true, childList: true, attributeFilter: ['open', 'hidden']});

function followChanges() {
    changes.takeRecords();
    survey((control, place) => places.get(place) ?? Date.now() + GUARD_MS);
}

// A redrawing may change no more than words and values.
document.addEventListener('htmx:afterSettle', () => queueMicrotask(followChanges));
addEventListener('scroll', followScrolling, {capture: true, passive: true});
addEventListener('resize', followScrolling);
// The first half may have led to this page.
survey(() => Math.min(lastTap.at, Date.now()) + GUARD_MS);
