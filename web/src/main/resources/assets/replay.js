// Stepping through a game session by keyboard, with the slider and the story following.
const slider = document.getElementById('slider');

function follow() {
    const story = document.querySelector('.story');
    const current = story.querySelector('[aria-current]');
    story.scrollTop = current.offsetTop - (story.clientHeight - current.clientHeight) / 2;
    slider.max = story.children.length - 1;
    if (document.activeElement !== slider) slider.value = document.getElementById('moment').dataset.step;
}

if (slider) {
    follow();
    document.addEventListener('htmx:afterSwap', follow);
    document.addEventListener('keydown', event => {
        const by = {ArrowLeft: -1, ArrowRight: 1}[event.key];
        if (by && !event.altKey && !event.metaKey && !event.target.matches('input')) {
            slider.focus({preventScroll: true});
            slider.stepUp(by);
            slider.dispatchEvent(new Event('input'));
            event.preventDefault();
        }
    });
}
