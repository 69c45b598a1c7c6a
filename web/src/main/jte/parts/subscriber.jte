@import org.ledgerdemain.application.reactions.ReactionMode
@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.history.Role
@import org.ledgerdemain.projections.delivery.SubscriberView
@import org.ledgerdemain.web.forms.FormData
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param SubscriberView subscriber
!{var id = subscriber.id();}
!{var status = subscriber.status();}
!{var running = status == SubscriberView.Status.ACTIVE || status == SubscriberView.Status.RETRYING;}
<li class="item" data-about="${subscriber.name()}">
    <p>
        <b><bdi>${subscriber.name()}</bdi></b> <span class="tag">${Phrase.code(subscriber.kind())}</span>
        <span class="${status == SubscriberView.Status.ACTIVE ? "tag" : "tag red"}">${Phrase.code(status)}</span>
    </p>
    <p class="aside">
        @if(subscriber.proposals())
            It is told of each proposal that waits.
        @elseif(subscriber.mode() == ReactionMode.OFF)
            It can answer entries with commands of its own, and reads everything that you do. It does nothing until you switch it on.
        @else
            ${subscriber.lag() == 0 ? "Up to date" : Phrase.number(subscriber.lag()) + " behind"}, at entry ${subscriber.delivered()}.
            It hears ${subscriber.types().isEmpty() ? "all" : String.join(", ", subscriber.types())}
            that a ${subscriber.role() == Role.GM ? "GM" : Phrase.code(subscriber.role())} sees.
            @if(subscriber.mode() != null)Its commands are ${subscriber.mode() == ReactionMode.RECORD ? "recorded at once" : "proposed to you"}.@endif
        @endif
        @if(subscriber.nextAttempt() != null)Next try: ${Frame.realTime(subscriber.nextAttempt())}.@endif
    </p>
    @if(subscriber.lastError() != null)
        <p class="${status == SubscriberView.Status.ACTIVE ? "aside" : "red small"}">Last error, ${Frame.realTime(subscriber.lastError().at())}: ${subscriber.lastError().detail()}</p>
    @endif
    @if(subscriber.mode() != null)
        @template.parts.post(f = f, id = "mode-" + id, to = "/subscribers/" + id, css = "bar", content = @`
            <button name="action" value="propose" disabled="${subscriber.mode() == ReactionMode.PROPOSE}">Let it propose</button>
            <button name="action" value="record" disabled="${subscriber.mode() == ReactionMode.RECORD}">Let it record</button>
            <button name="action" value="off" disabled="${subscriber.mode() == ReactionMode.OFF}">Switch it off</button>
        `)
    @endif
    @template.parts.post(f = f, id = "steer-" + id, to = "/subscribers/" + id, css = "bar", content = @`
        @if(subscriber.mode() == null)
            <button class="quiet" name="action" value="test" hx-post="${f.url("/subscribers/" + id)}" hx-target="#slot-steer-${id}"
                    hx-request='{"timeout": 30000}'>Send a test</button>
        @endif
        @if(running)<button class="quiet" name="action" value="pause">Pause</button>@endif
        @if(status != SubscriberView.Status.ACTIVE && subscriber.mode() != ReactionMode.OFF)
            <button class="quiet" name="action" value="resume">${running ? "Try now" : "Resume"}</button>
        @endif
    `)
    <details id="more-${id}">
        <summary>Replay or remove</summary>
        <div class="bar">
            @template.parts.post(f = f, id = "replay-" + id, to = "/subscribers/" + id, values = FormData.of("action", "replay"), content = @`
                <input id="from-${id}" class="die" name="entry" required inputmode="numeric" aria-label="Entry to replay from" placeholder="entry"
                       hx-preserve="true">
                <button>Replay from there</button>
            `)
            @template.parts.post(f = f, id = "remove-" + id, to = "/subscribers/" + id, values = FormData.of("action", "remove"),
                    content = @`<button>Remove</button>`)
        </div>
    </details>
</li>
