// Shows the taps that wait: in a list at the foot of the page, and on the pips that they will spend.
import {element} from './answers.js';
import {waitingTaps} from './taps.js';

// A tap that is answered at once is never listed, so that the page does not jump.
const UNLISTED_MS = 700;
const list = document.getElementById('waiting');
let timer;

// The page would otherwise show the slot as free again, until it is next drawn.
export function spendPip(tap) {
    fullPips(tap.pips).pop()?.classList.remove('full');
}

function fullPips(id) {
    return [...document.getElementById(id)?.querySelectorAll('.full') ?? []];
}

function row(tap) {
    const cancel = element('button', {type: 'button', className: 'quiet', ariaLabel: `Cancel ${tap.words}`}, 'Cancel');
    cancel.dataset.cancels = tap.id;
    return element('li', {className: 'bar'},
        element('p', {}, element('span', {className: 'tag'}, tap.cancelled ? 'cancelled' : 'waiting'), ' ', element('bdi', {}, tap.words)),
        tap.cancelled ? element('small', {}, 'You are told if it had arrived.') : cancel);
}

function draw() {
    const taps = waitingTaps();
    document.querySelectorAll('.pips .waiting').forEach(pip => pip.classList.remove('waiting'));
    for (const tap of taps.filter(it => !it.cancelled)) {
        fullPips(tap.pips).findLast(pip => !pip.matches('.waiting'))?.classList.add('waiting');
    }
    const young = taps.length > 0 && !list.hasChildNodes() && Math.abs(Date.now() - taps[0].madeAt) < UNLISTED_MS;
    clearTimeout(timer);
    if (young) timer = setTimeout(draw, UNLISTED_MS / 4);
    const rows = young ? [] : taps.map(row);
    // A button that is replaced under a finger loses the tap.
    if (rows.map(it => it.outerHTML).join('') !== list.innerHTML) list.replaceChildren(...rows);
    document.getElementById('outbox').hidden = rows.length === 0 && !document.getElementById('answers').hasChildNodes();
}

document.addEventListener('answers-drawn', draw);
draw();
