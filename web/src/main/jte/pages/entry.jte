@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.history.CorrectEntry
@import org.ledgerdemain.domain.history.EntryStatus
@import org.ledgerdemain.domain.history.Undo
@import org.ledgerdemain.projections.entries.AmendmentView
@import org.ledgerdemain.projections.entries.EntryView
@import org.ledgerdemain.projections.query.Page
@import org.ledgerdemain.projections.story.Wording
@import org.ledgerdemain.web.forms.FormData
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param EntryView entry
@param Page<AmendmentView> amendments
@param Integer toReveal
@param int skip
!{var correct = f.url("/entries/" + entry.entry() + "/correct");}
!{var struck = entry.status() == EntryStatus.STRUCK;}
@template.parts.frame(f = f, title = "Entry " + entry.entry(), tab = "Journal", content = @`
    <div class="narrow">
        <h1>
            Entry ${entry.entry()}
            @if(entry.status() != EntryStatus.STANDING)<span class="tag red">${Phrase.code(entry.status())}</span>@endif
            @template.parts.secrecy(entry.secrecy())
        </h1>
        !{var lead = entry.command().command() instanceof CorrectEntry correction
                ? "A correction of entry " + correction.entry() + ": " + correction.reason() : entry.summary();}
        <p class="lead">@if(struck)<del>${lead}</del>@else${lead}@endif</p>
        @for(var note : entry.notes())<p class="note" dir="auto">${note}</p>@endfor
        <p class="aside">
            ${f.time(entry.day(), entry.hour(), entry.minute())}. Recorded by <bdi>${entry.by()}</bdi> on ${Frame.realTime(entry.recordedAt())}.
            @if(entry.reaction() != null)It is the answer of the subscriber ${entry.reaction().subscriber()} to entry ${entry.reaction().entry()}.@endif
            @for(int by : entry.correctedBy())Corrected by <a href="${f.url("/entries/" + by)}">entry ${by}</a>. @endfor
        </p>
        @if(entry.details() != null)
            <ul class="particulars">@for(var sentence : entry.details().stream().skip(skip).limit(200).toList())<li>${Wording.clipped(sentence, 400)}</li>@endfor</ul>
            @template.parts.more(entry.details().size() - skip - 200, "?skip=" + (skip + 200))
        @endif
        @if(entry.recorded() != null)
            <h2>As it was recorded</h2>
            @for(var step : entry.recorded())<p><del>${step.summary()}</del></p>@endfor
        @endif
        @if(f.directs())
            <div class="bar toolbar">
                @if(struck)
                    <a class="button primary" href="${correct}${entry.gameSteps().isEmpty() ? "?way=restore" : ""}">Bring it back</a>
                @elseif(entry.entry() > 1 && !(entry.command().command() instanceof Undo))
                    <a class="button primary" href="${correct}">Correct it</a>
                @endif
                @if(entry.entry() > 1 && !struck)<a class="button" href="${correct}?way=strike">Strike it</a>@endif
                <a class="button" href="${correct}?way=insert">Put in something after it</a>
                @if(toReveal != null)
                    @template.parts.tap(f = f, id = "reveal", command = "RevealEntry", values = FormData.of("entry", toReveal), label = "Reveal it")
                @endif
            </div>
        @endif
        <p class="links">
            @if(entry.session() != null)
                <a href="${f.url("/sessions/" + entry.session() + "?entry=" + entry.entry())}">Replay game session ${entry.session()} from here</a>
            @else
                <a href="${f.url("/breaks?entry=" + entry.entry())}">Replay these weeks from here</a>
            @endif
            <a href="${f.url("?entry=" + entry.entry())}">The table at that moment</a>
            <a href="${f.url("?history=recorded&entry=" + entry.entry())}">The same, as it was recorded</a>
        </p>
        !{var changed = amendments.items().stream().filter(it -> it.entry() != entry.entry()).toList();}
        @if(!changed.isEmpty())
            <h2>${struck ? "What it had changed" : "What it changed"}</h2>
            @template.parts.amendments(f, changed)
        @endif
        @if(amendments.nextAfter() != null)<p><a href="?after=${amendments.nextAfter()}">More of what it changed</a></p>@endif
        <p class="aside">Chain hash <code>${entry.hash()}</code></p>
    </div>
`)
