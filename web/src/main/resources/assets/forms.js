// What forms do besides being sent: point at a faulty field, and draw themselves anew.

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

// A refusal that is about a field calls it as this form does, and goes beside it too.
function pointAtField(slot) {
    const name = slot.querySelector('.refusal [data-field]');
    const path = name && CSS.escape(name.dataset.field.replace(/\[(\d+)]/g, '.$1'));
    const form = slot.previousElementSibling;
    const control = path && (form?.querySelector(`[data-picks=${path}] [type=search], [name=${path}]`) ?? form?.querySelector(`[name$=\\.${path}]`));
    const field = control?.closest('.field');
    const label = field?.querySelector('legend, label');
    if (!label) return;
    const detail = name.parentElement;
    name.textContent = `“${label.textContent.trim()}”`;
    for (let fold = control.closest('details'); fold; fold = fold.parentElement.closest('details')) fold.open = true;
    field.querySelector('.fault')?.remove();
    field.append(Object.assign(document.createElement('small'), {className: 'fault red', textContent: detail.textContent}));
    control.addEventListener('input', () => field.querySelector('.fault')?.remove(), {once: true});
    control.focus();
}

// Some choices change what the rest of the form offers.
let redrawing;
export const typedIn = form => String(new URLSearchParams(new FormData(form)));

export function redraw(form, intent, typed = new FormData(form)) {
    redrawing = {form, intent, typed: typedIn(form)};
    const values = new FormData();
    typed.forEach((value, name) => values.append(name, value));
    values.set('intent', intent);
    htmx.ajax('post', location.pathname + location.search, {values, target: '#editor', select: '#editor', swap: 'outerHTML'});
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
});

// A field that was changed and changed back asks for no new offer by itself.
document.addEventListener('focusout', ({target}) => {
    if (target.form?.matches('[data-previews][hx-get]:not(.htmx-request)') && document.querySelector('.stale')) htmx.trigger(target.form, 'change');
});

// A preview opens at its first conflict, or else at the effect, which a phone has below the form.
document.addEventListener('htmx:afterSettle', ({target, detail}) => {
    if (target.id === 'editor' && detail.requestConfig.triggeringEvent?.type === 'submit') showPreview();
    else if (target.id === 'editor') document.activeElement.closest('.clash')?.querySelector(':invalid')?.scrollIntoView({block: 'nearest'});
});

function showPreview() {
    const first = document.querySelector('.clash.open') ?? document.querySelector('[data-previewed]:has(h2, .refusal)');
    first?.focus({preventScroll: true});
    first?.scrollIntoView({block: first.matches('.clash') ? 'center' : 'nearest'});
}

if (document.querySelector('#editor .clash.open')) showPreview();
