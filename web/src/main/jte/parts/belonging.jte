@import org.ledgerdemain.projections.belongings.Belonging
@import org.ledgerdemain.projections.story.Figure
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param Belonging thing
<li class="item">
    <p>
        @if(thing.owner() != null)<b><bdi>${f.words(thing.owner())}</bdi></b>:@endif
        <a class="figure" href="${f.why(Figure.of(thing.id()))}"><bdi>${thing.title()}</bdi></a>
        @template.parts.tags(thing.tags())
    </p>
    @if(!thing.details().isEmpty())<p class="aside">${thing.details()}</p>@endif
    @if(f.plays() && !thing.links().isEmpty())<p class="links">@template.parts.links(f, thing.links())</p>@endif
</li>
