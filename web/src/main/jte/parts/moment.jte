@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.history.EntryStatus
@import org.ledgerdemain.domain.history.History
@import org.ledgerdemain.projections.story.Figure
@import org.ledgerdemain.web.pages.audit.ReplayPage
@param ReplayPage page
!{var f = page.then();}
!{var passage = page.passage();}
<div id="moment" class="moment" data-step="${page.step()}">
    <div class="bar steps">
        @template.parts.step("previous", "← Back", page.urlOfStep(page.step() - 1))
        @template.parts.step("next", "Next →", page.urlOfStep(page.step() + 1))
        <span class="switch">
            @for(var history : History.values())
                <a href="${page.url(passage.entry(), history)}" aria-current="${history == page.history() ? "true" : null}">As ${Phrase.code(history)}</a>
            @endfor
        </span>
    </div>
    <ol class="journal story" aria-label="The story">
        @for(int i = 0; i < page.story().size(); i++)
            !{var told = page.story().get(i);}
            <li class="${(i > page.step() ? "ahead " : "") + Phrase.code(told.status())}" aria-current="${i == page.step() ? "step" : null}">
                <a class="no" href="${f.url("/entries/" + told.entry())}" aria-label="Entry ${told.entry()}">${told.entry()}</a>
                <div>
                    <p>
                        <a href="${page.urlOfStep(i)}" hx-get="${page.urlOfStep(i)}" hx-target="#moment" hx-select="#moment" hx-swap="outerHTML">
                            ${told.summary()}
                        </a>
                    </p>
                    @if(told.note() != null)<p class="note" dir="auto">${told.note()}</p>@endif
                    @if(i == page.step() || told.status() != EntryStatus.STANDING || told.secrecy() != null)
                        <small>
                            ${f.time(told.day(), told.hour(), told.minute())} · <bdi>${told.by()}</bdi>
                            @if(told.status() != EntryStatus.STANDING)<span class="tag red">${Phrase.code(told.status())}</span>@endif
                            @template.parts.secrecy(told.secrecy())
                        </small>
                    @endif
                </div>
            </li>
        @endfor
    </ol>
    <div class="sheets">
        @for(var sheet : page.sheets())
            !{var change = page.changeOf(sheet.id()).orElse(null);}
            !{var standing = page.standingOf(sheet.id());}
            <article class="${change == null ? "card" : "card changed"}" aria-label="${sheet.name()}">
                <header>
                    <h2><a href="${f.sheet(sheet.id())}"><bdi>${sheet.name()}</bdi></a></h2>
                    <a class="${change != null && change.purse() != 0 ? "figure purse marked" : "figure purse"}" href="${f.why(Figure.purse(sheet.id()))}">
                        ${f.money(sheet.purse().value())}
                    </a>
                    <p>@template.parts.calling(sheet)</p>
                </header>
                <p class="slots">
                    @for(var slots : sheet.slots())
                        <a class="${change != null && change.changesSlotsOf(slots.order()) ? "order marked" : "order"}"
                           href="${f.why(Figure.slots(sheet.id()))}">
                            <span>${f.order(slots.order())}</span>@template.parts.pips(slots.total(), slots.left())
                        </a>
                    @endfor
                </p>
                <p class="aside">
                    <a class="figure" href="${f.sheet(sheet.id())}#spells-${sheet.id().value()}">${Phrase.count(standing.spells().size(), "spell")}</a>
                    @if(standing.owes() > 0)· <a class="figure" href="${f.sheet(sheet.id())}#debts-${sheet.id().value()}">owes ${f.money(standing.owes())}</a>@endif
                    !{var ready = page.heldReady(sheet).orElse(null);}
                    @if(ready != null)· <a class="figure" href="${f.why(Figure.memory(sheet.id()))}">${ready}</a>@endif
                    @for(var effect : page.runningOf(sheet.id()))
                        · <a class="figure" href="${f.why(Figure.of(effect.id()))}"><bdi>${effect.name()}</bdi> (${effect.timeLeft(f.campaign())})</a>
                    @endfor
                    @if(sheet.booked() != null)· <a class="figure" href="${f.why(Figure.of(sheet.booked()))}">${f.words(sheet.booked())}</a>@endif
                </p>
                @if(change != null)<p><mark>${String.join("; ", change.words())}</mark></p>@endif
            </article>
        @endfor
        @for(var other : page.others())
            !{var change = page.changeOf(other.id()).orElse(null);}
            <article class="${change == null ? "card member" : "card member changed"}" aria-label="${other.name()}">
                <header>
                    <h2><a href="${f.sheet(other.id())}"><bdi>${other.name()}</bdi></a></h2>
                    <a class="${change != null && change.purse() != 0 ? "figure purse marked" : "figure purse"}" href="${f.why(Figure.purse(other.id()))}">
                        ${f.money(other.purse().value())}
                    </a>
                    <p>
                        @template.parts.standingTags(other)
                        @for(var effect : page.runningOf(other.id()))
                            · <a class="figure" href="${f.why(Figure.of(effect.id()))}"><bdi>${effect.name()}</bdi> (${effect.timeLeft(f.campaign())})</a>
                        @endfor
                    </p>
                </header>
                @if(change != null)<p><mark>${String.join("; ", change.words())}</mark></p>@endif
            </article>
        @endfor
    </div>
</div>
