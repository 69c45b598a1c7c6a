// The taps that this device keeps for a campaign, until each is recorded or its answer has been seen.
// Each has a storage key of its own, so that two tabs never write over each other's.
export const campaign = location.pathname.match(/^\/c\/[^/]+/)?.[0] ?? '';
const PREFIX = `tap ${campaign} `;

export function randomId() {
    return [...crypto.getRandomValues(new Uint8Array(16))].map(byte => byte.toString(16).padStart(2, '0')).join('');
}

// Oldest first.
export function allTaps() {
    return Object.keys(localStorage).filter(key => key.startsWith(PREFIX)).map(key => JSON.parse(localStorage[key])).sort((a, b) => a.number - b.number);
}

export function waitingTaps() {
    return allTaps().filter(tap => !tap.answer);
}

export function findTap(id) {
    return JSON.parse(localStorage.getItem(PREFIX + id));
}

export function keep(tap) {
    localStorage.setItem(PREFIX + tap.id, JSON.stringify(tap));
    announce();
}

export function forget(id) {
    localStorage.removeItem(PREFIX + id);
    announce();
}

// Counts the taps, or the attempts to send one. The device's id is kept with the counts, so that neither outlives the other.
export function count(what) {
    const counts = JSON.parse(localStorage.getItem(`counts ${campaign}`)) ?? {device: randomId(), taps: 0, attempts: 0};
    counts[what]++;
    localStorage.setItem(`counts ${campaign}`, JSON.stringify(counts));
    return counts;
}

function announce() {
    document.dispatchEvent(new Event('taps-changed'));
}

addEventListener('storage', ({key}) => key?.startsWith(PREFIX) && announce());
