@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.projections.table.Controls
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param Controls controls
<section class="fight" aria-labelledby="round">
    <div class="bar">
        <h2 id="round">Round ${f.overview().round()}</h2>
        @if(controls != null)
            @for(var action : controls.inAFight())
                !{var css = action.equals(controls.inAFight().get(0)) ? "primary" : null;}
                @template.parts.post(f = f, id = action.id(), to = "/do", content = @`@template.parts.button(f, action, css)`)
            @endfor
        @endif
    </div>
    @if(f.overview().releaseOrder().isEmpty())
        <p class="aside">Nobody has anything ready that would go off first in this round.</p>
    @else
        <p class="aside">These could go off this round. On each side, the lowest number goes first.</p>
        <ul class="plain" aria-label="Order of release">
            @for(var release : f.overview().releaseOrder())
                <li>
                    <span class="tag">${Phrase.code(release.side())} ${release.rank()}</span>
                    <b><bdi>${f.words(release.caster())}</bdi></b> (Dexterity ${release.dexterity()})
                    ${release.held() == null ? "carries " + f.list(release.carried()) : "holds " + f.words(release.held())}
                </li>
            @endfor
        </ul>
    @endif
</section>
