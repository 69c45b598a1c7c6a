// Every form is kept on the device first, and then sent: one at a time, in order, until the ledger itself has answered.
import {note, showAnswer} from './answers.js';
import {isFromTheLedger, showOffline} from './connection.js';
import {campaign, count, findTap, forget, keep, randomId, waitingTaps} from './taps.js';
import {spendPip} from './waiting.js';

const MOST_WAITING = 500;
const SLOW_MS = 2500;
const TIMEOUT_MS = 10000;
const RETRY_MS = [300, 1000, 2000, 4000];
const TRY_LATER = [429, 503];
const tab = sessionStorage.tab ??= randomId();
// Only a tap from this showing of the page may lead to another page, or answer beside its form.
const forms = new Map();
let sending = false;
let failures = 0;
let timer;

document.addEventListener('submit', event => {
    const {target: form, submitter: button} = event;
    if (!('slot' in form.dataset)) return;
    event.preventDefault();
    if (form.ariaBusy) return;
    const answered = findTap(form.closest('[data-answers]')?.dataset.answers);
    const tap = tapOf(form, button, answered);
    if (!tryToKeep(tap)) return;
    forms.set(tap.id, form);
    // A button can be tapped again while it waits, and so can a form that is cleared at once. What else was typed is sent once.
    if (form.elements.stay?.value !== 'true' || form.querySelector(':scope:not(.money) input:not([type=hidden])')) form.ariaBusy = 'true';
    form.dispatchEvent(new Event('kept', {bubbles: true}));
    if (answered) forget(answered.id);
    if (!form.dataset.slot) form.closest('.refusal').remove();
    send();
});

function tapOf(form, button, answered) {
    const clock = document.getElementById('clock')?.dataset ?? {};
    const words = [form.closest('[data-about]')?.dataset.about, [button?.ariaLabel ?? button?.textContent.trim(), ...sumOf(form, button)].join(' ')];
    return {
        id: randomId(),
        path: form.getAttribute('action'),
        body: new URLSearchParams(new FormData(form, button)).toString(),
        day: clock.day,
        round: clock.round,
        by: clock.reader,
        words: answered?.words ?? words.filter(Boolean).join(': '),
        pips: answered?.pips ?? button?.closest('[data-spends]')?.dataset.spends,
        slot: form.dataset.slot || form.closest('.slot')?.id,
        madeAt: Date.now(),
    };
}

// Such as "33 gp to Ilsa".
function sumOf(form, button) {
    if (!form.matches('.money')) return [];
    const {amount, to} = form.elements;
    return [amount.value, amount.placeholder, ...button?.nextElementSibling === to ? ['to', to.selectedOptions[0].text] : []];
}

function tryToKeep(tap) {
    try {
        if (waitingTaps().length >= MOST_WAITING) throw new RangeError();
        keep({...tap, number: count('taps').taps});
        return true;
    } catch {
        note(`This tap was not kept. A device keeps up to ${MOST_WAITING}, as far as its browser has room. Wait for a connection, or cancel some.`);
        return false;
    }
}

async function send() {
    if (sending) return;
    clearTimeout(timer);
    sending = true;
    try {
        for (let tap; (tap = waitingTaps()[0]);) {
            if (isWithAnotherTab(tap) || !await attempt(tap)) {
                timer = setTimeout(send, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
                return;
            }
            failures = 0;
        }
        showOffline('outbox', false);
    } finally {
        sending = false;
    }
}

function isWithAnotherTab(tap) {
    return tap.tab !== tab && Math.abs(Date.now() - tap.triedAt) < TIMEOUT_MS;
}

// A cancelled tap that has been tried may have arrived, so the ledger is asked instead.
async function attempt(tap) {
    keep({...tap, tab, triedAt: Date.now()});
    const slow = setTimeout(showOffline, SLOW_MS, 'outbox', true);
    const {device, attempts} = count('attempts');
    const headers = {
        'Content-Type': 'application/x-www-form-urlencoded', 'HX-Request': 'true', 'HX-Target': 'slot-page',
        'Tap': tap.id, 'Tap-Attempt': `${device}.${attempts}`, 'Tap-Day': tap.day, 'Tap-Round': tap.round, 'Tap-By': tap.by,
    };
    const answer = await fetch(tap.cancelled ? `${campaign}/taps/cancel` : tap.path, {
        method: 'POST',
        body: tap.cancelled ? '' : tap.body,
        headers: Object.entries(headers).filter(([, value]) => value),
        signal: AbortSignal.timeout(TIMEOUT_MS),
    }).then(async reply => ({reply, html: await reply.text()})).catch(() => null);
    clearTimeout(slow);
    const answered = answer !== null && isFromTheLedger(name => answer.reply.headers.get(name)) && !TRY_LATER.includes(answer.reply.status);
    showOffline('outbox', !answered);
    const now = findTap(tap.id);
    if (answered && now && now.cancelled === tap.cancelled) settle(now, answer.reply, answer.html);
    return answered;
}

function settle(tap, reply, html) {
    const form = forms.get(tap.id);
    const next = reply.headers.get('HX-Redirect');
    if (reply.headers.has('Tap-Day')) ['day', 'round'].forEach(unit => moveOn(unit, tap[unit], reply.headers.get(`Tap-${unit}`) ?? ''));
    if (html) {
        showAnswer({...tap, answer: html}, form);
    } else {
        if (!tap.cancelled) spendPip(tap);
        forget(tap.id);
    }
    if (form && next) return location.assign(next);
    if (form) form.ariaBusy = null;
    if (reply.headers.has('HX-Trigger') && form?.matches('.fields')) form.reset();
    if (reply.headers.get('HX-Trigger') === 'recorded') (form?.isConnected ? form : document).dispatchEvent(new Event('recorded', {bubbles: true}));
    else document.dispatchEvent(new Event('changed'));
}

// Whoever taps a spell after their own dawn means it for the new day, and likewise for a round.
function moveOn(unit, from, to) {
    if (!from || from === to) return;
    waitingTaps().filter(tap => tap[unit] === from).forEach(tap => keep({...tap, [unit]: to}));
    const clock = document.getElementById('clock');
    if (clock?.dataset[unit] === from) clock.dataset[unit] = to;
}

document.addEventListener('click', ({target}) => {
    const tap = findTap(target.dataset.cancels);
    if (!tap || tap.answer) return;
    if (forms.has(tap.id)) forms.get(tap.id).ariaBusy = null;
    if (!tap.triedAt) return forget(tap.id);
    if (/\/(do|correct)(\/|$)/.test(tap.path)) return keep({...tap, cancelled: true});
    forget(tap.id);
    note(`“${tap.words}” is not sent again. It may have arrived before you cancelled it.`);
});

document.addEventListener('taps-changed', () => failures === 0 && queueMicrotask(send));
document.addEventListener('visibilitychange', send);
for (const name of ['online', 'pageshow']) addEventListener(name, send);
send();
