@import java.util.List
@import org.ledgerdemain.projections.story.Figure
@import org.ledgerdemain.projections.table.Controls
@import org.ledgerdemain.projections.table.Kit
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param List<Kit.Running> running
@param Controls controls
<section class="strip" aria-label="Running">
    <ul class="plain">
        @for(var one : running)
            !{var effect = one.effect();}
            <li class="${effect.isEnding() ? "ending" : null}">
                <a class="figure" href="${f.why(Figure.of(effect.id()))}"><bdi>${effect.id().withItsCaster(f.campaign())}</bdi></a>
                @if(effect.target() != null)on <bdi>${effect.target()}</bdi>@endif
                <span class="${effect.isEnding() ? "tag red" : "tag"}">${effect.timeLeft(f.campaign())}</span>
                @if(effect.caster() == null && f.directs())
                    @template.parts.post(f = f, id = one.end().id(), to = "/do", content = @`@template.parts.button(f, one.end(), "quiet")`)
                @endif
            </li>
        @endfor
    </ul>
    @if(controls != null && !controls.dawnEnds().isEmpty())
        <p class="aside">
            @if(!controls.turnEnds().isEmpty())<b class="red">The next turn ends ${f.list(controls.turnEnds())}.</b>@endif
            Dawn ends ${controls.dawnEnds().size() == running.size() && running.size() > 1 ? "them all" : f.list(controls.dawnEnds())}.
        </p>
    @endif
</section>
