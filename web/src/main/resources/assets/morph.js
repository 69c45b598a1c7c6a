// Makes a part of the page into its fresh copy, and touches only what differs. So the page keeps its scroll, and little is laid out again.
const NAMING = ['id', 'name', 'href', 'data-picks'];
// The reader and the outbox set these, and the ledger does not know of them.
const KEPT = ['open', 'aria-busy'];

export function morphPart(part, fresh) {
    const preserved = [...part.querySelectorAll('[hx-preserve]')];
    morph(part, fresh);
    preserved.filter(it => !it.isConnected).forEach(it => document.getElementById(it.id)?.replaceWith(it));
    htmx.process(part);
}

// Nodes with the same key stand for the same thing. A button or an option with another value is another one.
function keyOf(node) {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
    const value = node.matches('button, option, [type=radio], [type=checkbox]') ? node.value : '';
    return [node.nodeName, node.classList[0], value, ...NAMING.map(name => node.getAttribute(name))].join('|');
}

function morph(old, fresh) {
    if (old.nodeType !== Node.ELEMENT_NODE) {
        if (old.data !== fresh.data) old.data = fresh.data;
    } else if (old.nodeName === 'TEMPLATE') {
        old.content.replaceChildren(fresh.content);
    } else if (!old.hasAttribute('hx-preserve') && !isUnchanged(old, fresh)) {
        old.getAttributeNames().filter(name => !fresh.hasAttribute(name) && !KEPT.includes(name)).forEach(name => old.removeAttribute(name));
        for (const {name, value} of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
        morphChildren(old, fresh);
    }
}

// The comparison does not look inside a template.
function isUnchanged(old, fresh) {
    return old.isEqualNode(fresh) && !old.querySelector('template');
}

function morphChildren(old, fresh) {
    const olds = [...old.childNodes];
    const keys = olds.map(keyOf);
    let next = 0;
    for (const child of [...fresh.childNodes]) {
        const match = keys.indexOf(keyOf(child), next);
        // Text that is found further on says nothing of the elements before it.
        if (match < 0 || (match > next && child.nodeType !== Node.ELEMENT_NODE)) {
            old.insertBefore(child, olds[next] ?? null);
        } else {
            olds.slice(next, match).forEach(gone => gone.remove());
            morph(olds[match], child);
            next = match + 1;
        }
    }
    olds.slice(next).forEach(gone => gone.remove());
}
