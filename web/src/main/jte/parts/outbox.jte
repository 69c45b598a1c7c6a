<p id="offline" class="offline" role="alert" hidden></p>
<section id="outbox" class="outbox" aria-label="Taps that are not recorded" hidden>
    <div id="answers"></div>
    <ol id="waiting" class="plain"></ol>
</section>
