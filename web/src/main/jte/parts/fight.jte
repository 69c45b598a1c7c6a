@import java.util.List
@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.projections.table.Action
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param List<Action> actions
<section class="fight" aria-labelledby="round">
    <div class="bar">
        <h2 id="round">Round ${f.overview().round()}</h2>
        @if(f.directs())
            @for(var action : actions)
                !{var css = action.equals(actions.get(0)) ? "primary" : null;}
                @template.parts.post(f = f, id = action.id(), to = "/do", content = @`@template.parts.button(f, action, css)`)
            @endfor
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
