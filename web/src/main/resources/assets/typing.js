// A part of the page that is drawn anew keeps what was typed in it, and the focus.
let typed = [];
let focus = null;

const LIVE = '#main, #latest';
const FOCUSABLE = 'a[href], button, summary, input:not([type=hidden]), select, textarea';
const wordsOf = control => control.getAttribute('href') ?? control.ariaLabel ?? control.textContent;

function isChanged(control) {
    if (control.matches('select')) return [...control.options].some(option => option.selected !== option.defaultSelected) && control.selectedIndex > 0;
    return !control.matches('[type=checkbox], [type=radio], [type=file], [type=range]') && control.value !== control.defaultValue;
}

// A control with no id is known by what it says, or else by its place, within the nearest part that has one.
function placeOf(control) {
    const part = control.closest('[id]');
    const peers = [...part.querySelectorAll(FOCUSABLE)];
    const alike = peers.filter(it => wordsOf(it) === wordsOf(control));
    const caret = [control.selectionStart, control.selectionEnd];
    return {control, id: part.id, words: wordsOf(control), nth: alike.indexOf(control), index: peers.indexOf(control), caret};
}

function restoreFocus({id, words, nth, index, caret}) {
    const part = document.getElementById(id) ?? document.getElementById('main');
    const peers = [...part.querySelectorAll(FOCUSABLE)];
    const control = index < 0 ? part : peers.filter(it => wordsOf(it) === words)[nth] ?? (peers[index]?.matches('button') ? part : peers[index]) ?? part;
    if (!control.matches(FOCUSABLE)) control.tabIndex = -1;
    control.focus({preventScroll: true});
    if (typeof caret[0] === 'number') control.setSelectionRange?.(...caret);
}

document.addEventListener('htmx:beforeSwap', ({detail}) => {
    const refreshing = detail.requestConfig.elt.id === 'refresh';
    const controls = refreshing ? [...document.querySelectorAll('#main :is(input, select, textarea)[id]')] : [];
    typed = controls.filter(isChanged).map(control => ({control, value: control.value}));
    focus = document.activeElement.closest(LIVE) && placeOf(document.activeElement);
});

document.addEventListener('htmx:afterSettle', () => {
    for (const {control, value} of typed.splice(0)) {
        const fresh = document.getElementById(control.id);
        if (fresh && fresh.value !== value) fresh.value = value;
    }
    if (focus && document.activeElement === document.body) restoreFocus(focus);
    focus = null;
});
