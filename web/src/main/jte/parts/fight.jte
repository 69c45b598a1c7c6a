@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.web.pages.Frame
@param Frame f
<section class="fight" aria-labelledby="round">
    <div class="bar">
        <h2 id="round">Round ${f.overview().round()}</h2>
        @if(f.directs())
            @template.parts.tap(f = f, id = "next-round", command = "NextRound", label = "Next round", css = "primary")
            @template.parts.tap(f = f, id = "end-fight", command = "EndFight", label = "End the fight")
        @endif
    </div>
    @if(f.overview().releaseOrder().isEmpty())
        <p>Nothing is ready to go off first. A spell that is prepared now can be cast next round.</p>
    @else
        <p class="aside">These could go off this round. On each side, the lowest number goes first.</p>
        <ul class="plain" aria-label="Order of release">
            @for(var release : f.overview().releaseOrder())
                <li>
                    <span class="tag">${Phrase.code(release.side())} ${release.rank()}</span>
                    <b><bdi>${f.words(release.caster())}</bdi></b> (Dexterity ${release.dexterity()})
                    ${release.held() == null ? "carries " + f.list(release.scrolls()) : "holds " + f.words(release.held())}
                </li>
            @endfor
        </ul>
    @endif
</section>
