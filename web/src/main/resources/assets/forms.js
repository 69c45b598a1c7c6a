// Sending forms: once for a double tap, again over bad Wi-Fi, and with a file as the body.
import {showOffline} from './live.js';

const DOUBLE_TAP_MS = 600;
const RETRY_MS = 1500;
let lastTap = {id: null, at: 0};

// The page may be drawn anew between the two taps, and the second would then carry a new key.
document.addEventListener('click', event => {
    const button = event.target.closest('form[hx-post] button:not([type=button])');
    if (!button) return;
    const id = button.form.getAttribute('id') + button.value;
    const soon = event.timeStamp - lastTap.at < DOUBLE_TAP_MS;
    if (soon && (event.detail > 1 || id === lastTap.id)) {
        event.preventDefault();
        event.stopPropagation();
    } else {
        lastTap = {id: button.form.elements.stay?.value === 'true' ? id : null, at: event.timeStamp};
    }
}, true);

document.addEventListener('click', event => {
    event.target.closest('.dismiss')?.closest('.slot')?.replaceChildren();
    if (event.target.closest('[data-print]')) print();
    if (event.target.dataset.copies) {
        // The clipboard API is closed to a page that is served over plain HTTP.
        getSelection().selectAllChildren(document.getElementById(event.target.dataset.copies));
        if (document.execCommand('copy')) event.target.textContent = 'Copied';
    }
});

document.addEventListener('recorded', () => document.querySelectorAll('.slot').forEach(slot => slot.replaceChildren()));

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

// The values hold the form's key, so sending them again cannot record twice.
for (const failure of ['htmx:sendError', 'htmx:timeout']) {
    document.addEventListener(failure, ({detail: {requestConfig: sent}}) => {
        showOffline(true);
        if (sent.verb === 'post' && sent.formData.has('once')) {
            const target = '#' + (sent.target.id || 'slot-page');
            setTimeout(() => htmx.ajax('post', sent.path, {values: sent.formData, target: document.querySelector(target) ? target : '#slot-page'}), RETRY_MS);
        }
    });
}

// Some choices change what the rest of the form offers.
document.addEventListener('change', ({target}) => {
    if (target.dataset.redraws && target.closest('#editor')) {
        const values = new FormData(target.form);
        values.set('intent', target.dataset.redraws === 'preview' ? '' : 'redraw');
        htmx.ajax('post', location.pathname, {values, target: '#editor', select: '#editor', swap: 'outerHTML'});
    }
});

// Only what was previewed can be confirmed.
document.addEventListener('input', ({target}) => {
    if (target.closest('form.editor')) document.querySelector('[data-previewed]')?.classList.add('stale');
    if (target.form?.dataset.upload && !target.closest('.slot')) document.getElementById(target.form.dataset.upload).replaceChildren();
    if (target.form?.dataset.upload) target.form.querySelector('[value=apply]')?.closest('p').remove();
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
        if (reply.headers.has('HX-Redirect')) location.assign(reply.headers.get('HX-Redirect'));
        else htmx.swap(slot, await reply.text(), {swapStyle: 'innerHTML'});
    } catch {
        slot.textContent = 'The file could not be sent. If it has changed since you chose it, choose it again.';
    } finally {
        form.ariaBusy = null;
    }
});
