@import java.util.List
@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.scrolls.ScrollKind
@import org.ledgerdemain.domain.scrolls.ScrollRules
@import org.ledgerdemain.domain.scrolls.ScrollStatus
@import org.ledgerdemain.projections.scrolls.Scrolls
@import org.ledgerdemain.projections.story.Figure
@import org.ledgerdemain.projections.story.Wording
@import org.ledgerdemain.web.forms.Labels
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param Scrolls.ScrollView scroll
!{var id = scroll.id().value();}
!{var gone = scroll.status() == ScrollStatus.DESTROYED || scroll.status() == ScrollStatus.USED;}
!{var missing = scroll.holder() == null && scroll.place() == null;}
!{var withOwner = scroll.holder() != null && scroll.holder().equals(scroll.owner());}
<li class="item">
    <p>
        @if(scroll.owner() != null)<b><bdi>${f.words(scroll.owner())}</bdi></b>:@endif
        <a class="figure" href="${f.why(Figure.of(scroll.id()))}">${scroll.title()}</a>
        @if(scroll.status() != ScrollStatus.KEPT)<span class="tag red">${Phrase.code(scroll.status())}</span>@endif
        @if(Boolean.FALSE.equals(scroll.readable()))<span class="tag">unread</span>@endif
    </p>
    @if(!gone)
        <p class="aside">
            ${f.list(scroll.spells())}. @if(!scroll.spoiled().isEmpty())Spoiled: ${f.list(scroll.spoiled())}.@endif
            @if(scroll.place() != null)Hidden: <bdi>${scroll.place()}</bdi>.@endif
            @if(scroll.holder() != null && !scroll.holder().equals(scroll.owner()))Held by <bdi>${f.words(scroll.holder())}</bdi>.@endif
            ${Labels.spaced(Wording.protection(scroll.protection()))}.
        </p>
    @endif
    @if(f.runs(scroll.holder()) || f.runs(scroll.owner()))
        <p class="links">
            @if(!gone && (f.isGm() || f.runs(scroll.place() == null ? scroll.holder() : scroll.owner())))
                @for(var verb : f.isGm() ? List.of("Give", "Lend", "Hide", "Recover", "Protect", "Damage", "Steal", "Lose") : List.of("Give", "Lend",
                        "Hide", "Recover", "Protect"))
                    @if(verb.equals("Recover") ? !withOwner : !missing)
                        <a href="${f.form(verb + "Scroll", "scroll", id)}">${verb}</a>
                    @endif
                @endfor
            @endif
            @if(scroll.kind() == ScrollKind.STUDY)
                <a href="${f.form("BeginCopying", "original", id, "caster", scroll.owner())}">${missing ? "Replace" : "Copy"}</a>
                @if(Boolean.FALSE.equals(scroll.readable()) && !gone)
                    !{var way = scroll.casterClass().equals(ScrollRules.CLERIC) ? "BeginDeciphering" : "ReadScroll";}
                    <a href="${f.form(way, "scroll", id, "caster", scroll.holder())}">
                        Learn to read it
                    </a>
                @endif
            @endif
        </p>
    @endif
</li>
