// What a card does beside sending taps: say why a spell is greyed, unfold over its neighbours, and clear its money form.
import {note} from './answers.js';

const unfolded = () => document.querySelector('.unfolds[open]');

document.addEventListener('click', ({target}) => {
    if (target.closest('.unfolds > summary')) setTimeout(() => unfolded()?.lastElementChild.scrollIntoView({block: 'nearest'}));
    if (target.dataset.why) note(target.dataset.why);
    if (target.isConnected && !target.closest('.card, footer, dialog, form')) unfolded()?.removeAttribute('open');
});

document.addEventListener('keydown', ({key}) => {
    if (key !== 'Escape' || document.getElementById('dialog').open) return;
    unfolded()?.querySelector('summary').focus();
    unfolded()?.removeAttribute('open');
});

// A page has room for only so many spells. Those of the card that is open are always among them.
document.addEventListener('htmx:configRequest', ({detail}) => {
    if (detail.elt.id === 'refresh' && unfolded()?.dataset.card) detail.parameters.card = unfolded().dataset.card;
});
document.addEventListener('toggle', ({target}) => {
    if (target.open && target.querySelector('[data-fetched]')) document.dispatchEvent(new Event('changed'));
}, true);

// Paying needs someone to pay.
document.addEventListener('click', ({target}) => {
    if (target.matches('.money button')) target.form.elements.to.required = target.nextElementSibling === target.form.elements.to;
});

// What was typed is now in the outbox, which lists it until it is recorded.
document.addEventListener('kept', ({target}) => target.matches('.money') && target.reset());
