// What forms do besides being sent: point at a faulty field, draw themselves anew, and send a file as their body.
import {isFromTheLedger} from './connection.js';

const UNSENT = 'A file is not kept for later, so send it again.';

document.addEventListener('click', ({target}) => {
    if (target.closest('[data-print]')) print();
    if (target.matches('[data-copies]')) {
        // The clipboard API is closed to a page that is served over plain HTTP.
        getSelection().selectAllChildren(target.closest('.preview').querySelector('code'));
        if (document.execCommand('copy')) target.textContent = 'Copied';
    }
});

document.addEventListener('answered', ({target}) => pointAtField(target));
document.addEventListener('htmx:afterSwap', ({target}) => {
    if (!target.matches('.slot')) return;
    target.scrollIntoView({block: 'nearest'});
    pointAtField(target);
});

// The ledger names a field as a program would. Here it gets its label, and the refusal goes beside it.
function pointAtField(slot) {
    const detail = slot.querySelector('.refusal .detail');
    const path = detail?.textContent.match(/^[a-z][\w.[\]-]*/)?.[0];
    const control = path && slot.previousElementSibling?.querySelector(`[name="${path.replace(/\[(\d+)]/g, '.$1')}"]`);
    const field = control?.closest('.field');
    const label = field?.querySelector('legend, label');
    if (!label) return;
    detail.textContent = `“${label.textContent.trim()}”${detail.textContent.slice(path.length)}`;
    for (let fold = control.closest('details'); fold; fold = fold.parentElement.closest('details')) fold.open = true;
    field.querySelector('.fault')?.remove();
    field.append(Object.assign(document.createElement('small'), {className: 'fault red', textContent: detail.textContent}));
    control.addEventListener('input', () => field.querySelector('.fault')?.remove(), {once: true});
    control.focus();
}

// Some choices change what the rest of the form offers.
let redrawing;
const typedIn = form => String(new URLSearchParams(new FormData(form)));

function redraw(form, intent) {
    redrawing = {form, intent, typed: typedIn(form)};
    const values = new FormData(form);
    values.set('intent', intent);
    htmx.ajax('post', location.pathname, {values, target: '#editor', select: '#editor', swap: 'outerHTML'});
}

document.addEventListener('change', ({target}) => {
    if (target.dataset.redraws && target.closest('#editor')) redraw(target.form, target.dataset.redraws === 'preview' ? '' : 'redraw');
});

// The reply would wipe whatever was typed or ticked while it was on its way, so it is asked for again with that.
document.addEventListener('htmx:beforeSwap', ({detail}) => {
    if (detail.target.id !== 'editor' || !redrawing?.form.isConnected || !detail.shouldSwap || typedIn(redrawing.form) === redrawing.typed) return;
    detail.shouldSwap = false;
    setTimeout(() => redraw(redrawing.form, redrawing.intent));
});

// Only what was previewed can be confirmed.
document.addEventListener('input', ({target}) => {
    if (target.closest('[data-previews]')) document.querySelector('[data-previewed]')?.classList.add('stale');
    if (target.form?.dataset.upload && !target.closest('.slot')) document.getElementById(target.form.dataset.upload).replaceChildren();
    if (target.form?.dataset.upload) target.form.querySelector('[value=apply]')?.closest('p').remove();
});

// A field that was changed and changed back asks for no new offer by itself.
document.addEventListener('focusout', ({target}) => {
    if (target.form?.matches('[data-previews][hx-get]:not(.htmx-request)') && document.querySelector('.stale')) htmx.trigger(target.form, 'change');
});

document.addEventListener('submit', async event => {
    const form = event.target;
    if (!form.dataset.upload) return;
    event.preventDefault();
    if (form.ariaBusy) return;
    const slot = document.getElementById(form.dataset.upload);
    form.ariaBusy = 'true';
    try {
        const reply = await fetch(form.action + '?' + new URLSearchParams(new FormData(form, event.submitter)), {
            method: 'POST',
            body: form.querySelector('[type=file]').files[0],
            headers: {'Content-Type': 'application/octet-stream', 'HX-Request': 'true', 'HX-Target': slot.id},
        });
        if (!isFromTheLedger(name => reply.headers.get(name))) slot.textContent = `Something other than the ledger answered, with ${reply.status}. ${UNSENT}`;
        else if (reply.headers.has('HX-Redirect')) location.assign(reply.headers.get('HX-Redirect'));
        else htmx.swap(slot, await reply.text(), {swapStyle: 'innerHTML'});
    } catch {
        slot.textContent = `No answer came. ${UNSENT} If the file has changed since you chose it, choose it again.`;
    } finally {
        form.ariaBusy = null;
    }
});

// A tap on a spell puts it into the first empty slot of its order.
document.addEventListener('click', ({target}) => {
    const row = target.closest('.slot-row');
    if (!row || !target.matches('button')) return;
    const slot = target.dataset.fills ? [...row.querySelectorAll('select')].find(select => !select.value) : target.previousElementSibling;
    row.querySelector('[role=status]').textContent = slot ? '' : 'Every slot of this order is full. Empty one first.';
    if (!slot) return;
    slot.value = target.dataset.fills ?? '';
    slot.dispatchEvent(new Event('input', {bubbles: true}));
});
