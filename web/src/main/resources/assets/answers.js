// What the ledger answers to a tap: beside its form if that is in sight, or else at the foot of the page.
// An answer stays on the device until it has been seen, so a reload does not lose it.
import {allTaps, findTap, forget, keep} from './taps.js';

const PROMPT_MS = 5000;
const SEEN_MS = 3000;
const foot = document.getElementById('answers');

export function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

export function note(words) {
    const dismiss = element('button', {type: 'button', className: 'dismiss', ariaLabel: 'Dismiss'}, '×');
    dismiss.dataset.dismisses = '';
    document.getElementById('slot-page').replaceChildren(element('div', {className: 'refusal', role: 'alert'}, element('p', {}, words), dismiss));
}

export function showAnswer(tap, form) {
    const slot = form && document.getElementById(tap.slot);
    const box = boxOf(tap);
    const shownOnce = box.querySelector('[data-shown-once]');
    if (slot && (form.ariaBusy || Date.now() - tap.madeAt < PROMPT_MS)) {
        clear(slot);
        slot.prepend(box);
        box.scrollIntoView({block: 'nearest'});
        slot.dispatchEvent(new Event('answered', {bubbles: true}));
        // A key is kept no longer than it must be.
        setTimeout(() => box.isConnected && !document.hidden && forget(tap.id), shownOnce ? 0 : SEEN_MS);
    }
    keep(tap);
}

function boxOf(tap) {
    const box = element('div', {innerHTML: tap.answer});
    Object.assign(box.dataset, {answers: tap.id, number: tap.number});
    return box;
}

// What is shown once stays until it is dismissed.
function clear(slot) {
    [...slot.children].filter(child => !child.querySelector('[data-shown-once]')).forEach(child => child.remove());
}

function draw() {
    const answered = allTaps().filter(tap => tap.answer);
    [...foot.children].filter(box => !findTap(box.dataset.answers)).forEach(box => box.remove());
    for (const tap of answered.filter(it => !document.querySelector(`[data-answers="${it.id}"]`))) {
        const box = boxOf(tap);
        box.firstElementChild?.prepend(element('p', {className: 'tapped', dir: 'auto'}, tap.words));
        foot.append(box);
    }
    document.dispatchEvent(new Event('answers-drawn'));
}

document.addEventListener('click', ({target}) => {
    const box = target.closest('[data-answers]');
    if (target.matches('[data-dismisses]')) (box ?? target.closest('.refusal, .preview')).remove();
    if (box && target.matches('[data-dismisses], a')) forget(box.dataset.answers);
});

// Whoever follows a link has seen the answer on the page that they leave.
document.addEventListener('click', ({target}) => {
    if (target.closest('a[href]')) document.querySelectorAll('.slot [data-answers]').forEach(box => forget(box.dataset.answers));
});

// Whoever goes on with a typed form has seen the answer beside it.
for (const name of ['input', 'click']) {
    document.addEventListener(name, ({target: {form}}) => {
        if (!form?.querySelector('input:not([type=hidden]), select')) return;
        document.getElementById(form.dataset.slot)?.querySelectorAll('[data-answers]').forEach(box => forget(box.dataset.answers));
    });
}

// A refusal beside its form has been seen, and seldom holds in another round or on another day.
const momentShown = () => ['day', 'round'].map(unit => document.getElementById('clock')?.dataset[unit]).join();
let moment = momentShown();
document.addEventListener('htmx:afterSettle', () => {
    if (moment === momentShown()) return;
    moment = momentShown();
    document.querySelectorAll('.card .slot [data-answers]').forEach(box => findTap(box.dataset.answers) || box.querySelector('form') || box.remove());
});

document.addEventListener('recorded', () => {
    document.querySelectorAll('.slot').forEach(clear);
    draw();
});
for (const name of ['taps-changed', 'htmx:afterSettle']) document.addEventListener(name, draw);
draw();
