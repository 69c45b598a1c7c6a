@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.history.EntryStatus
@import org.ledgerdemain.web.forms.FormData
@import org.ledgerdemain.web.pages.Few
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.audit.CorrectionPage
@param Frame f
@param CorrectionPage page
!{var number = page.entry().entry();}
!{var preview = page.preview();}
!{var struck = page.restores() || (page.entry().status() == EntryStatus.STRUCK && !page.inserts());}
!{var title = (page.inserts() ? "Put in something after entry " : page.strikes() ? "Strike entry " : struck ? "Bring back entry " : "Correct entry ") + number;}
@template.parts.frame(f = f, title = title, tab = "Journal", live = "", content = @`
    <h1>${title}</h1>
    <p class="lead">${page.entry().summary()}</p>
    <div id="editor" class="columns">
        <form method="post" class="editor" data-previews data-past hx-post="" hx-target="#editor" hx-select="#editor" hx-swap="outerHTML">
            @template.parts.hidden(FormData.of("way", page.typed().orNull("way"),
                    "unshown", page.typed().orNull("unshown"), "struck", page.typed().orNull("struck")))
            @if(!page.strikes() && !page.restores())@template.parts.commandList(page.commands(), "now", page.menu(), page.inserts())@endif
            <div class="field">
                <label for="reason">Why?</label>
                <input id="reason" name="reason" value="${page.typed().get("reason")}" required dir="auto" autocomplete="off">
                <small>It goes on the record, and so does the entry as it was.</small>
            </div>
            @if(!page.conflicts().isEmpty())
                <h2>Later entries that the corrected past refuses</h2>
                @if(page.unanswered() > 1)
                    <p>@template.parts.redraw("strike-all", "strike-all", "Strike all " + page.unanswered() + " that have no answer")</p>
                @endif
                @for(var clash : page.conflicts())@template.parts.clash(clash, page.menu())@endfor
                @if(page.struckUnshown() > 0)
                    <p>${Phrase.number(page.struckUnshown())} more are struck with them. @template.parts.redraw("unstrike", "unstrike", "Withdraw that")</p>
                @endif
            @endif
            <p class="actions">
                <button id="preview" class="${preview == null ? "primary" : null}">Preview</button>
                <a href="${f.url("/entries/" + number)}" data-cancel>Cancel</a>
            </p>
        </form>
        <section class="offer" aria-label="The effect" tabindex="0" data-previewed>
            @if(page.refused() != null)
                <div class="refusal" role="alert">@template.parts.problem(page.refused())</div>
            @elseif(preview == null)
                <p class="empty">The preview shows every later entry that changes, and how each caster then stands. Nothing is recorded until you confirm.</p>
            @else
                @for(var warning : Few.first(preview.warnings(), 20))<p class="notice">${warning}</p>@endfor
                @if(!preview.conflicts().isEmpty())
                    <p class="red">
                        Answer ${Phrase.count(preview.conflicts().size(), "conflict")} before you confirm. An unanswered one shows here as struck.
                    </p>
                @elseif(page.typed().get("reason").isEmpty())
                    <p class="red">Say why, and preview again.</p>
                @else
                    @template.parts.post(f = f, id = "confirm", to = "/entries/" + number + "/correct/confirm",
                            values = page.typed().with("expect", preview.entry().entry() - 1),
                            stay = false, css = "actions", content = @`<button id="confirm" class="primary">Confirm the correction</button>`)
                @endif
                <h2>What changes</h2>
                @template.parts.amendments(f, Few.first(preview.entry().amendments(), 30))
                @if(preview.entry().abridged() != null || preview.entry().amendments().size() > 30)
                    <p class="aside">More later entries change with it. The correction's own page will list them all.</p>
                @endif
                <h2>What it changes today</h2>
                @template.parts.recap(f, preview.today(), "Now", "Corrected", false)
            @endif
        </section>
    </div>
`)
