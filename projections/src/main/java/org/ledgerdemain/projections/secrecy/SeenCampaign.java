package org.ledgerdemain.projections.secrecy;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.custody.Fate;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.domain.secrecy.Secrets;

/** One state of a campaign, as an audience sees it. */
public final class SeenCampaign {
    private final Audience audience;
    private final Campaign campaign;

    public SeenCampaign(Audience audience, Campaign campaign) {
        this.audience = audience;
        this.campaign = audience.view(campaign);
    }

    public Audience audience() {
        return audience;
    }

    /** In the words that the reader knows. */
    public Campaign campaign() {
        return campaign;
    }

    public GameTime now() {
        return GameTime.now(campaign);
    }

    public boolean sees(Id thing) {
        return audience.sees(campaign, thing);
    }

    /** Whether the thing may be named to the reader. */
    public boolean knowsOf(Id thing) {
        return audience.knowsOf(campaign, thing);
    }

    /** Where a thing is hidden, under whom an apprentice serves, or what an effect is aimed at. */
    public boolean knowsPlaceOf(Id thing) {
        return audience.passes(Secrets.in(campaign).ofPlace(thing));
    }

    /** Without the people and the hiding place that the reader does not know of. Only the GM and the thief know who has a stolen thing. */
    public Keeping keeping(Id thing, Keeping truth) {
        return new Keeping(
                ifKnown(truth.owner()),
                truth.fate() != Fate.STOLEN || runs(truth.holder()) ? ifKnown(truth.holder()) : null,
                knowsPlaceOf(thing) ? truth.place() : null,
                truth.fate());
    }

    /** Whether the reader sees the thing, and that this holder has it. */
    public boolean holds(CasterId holder, Id thing, Keeping truth) {
        return truth.isHeldBy(holder) && sees(thing) && keeping(thing, truth).isHeldBy(holder);
    }

    /** Whether a thing is on the list of one party or, with none, of the campaign. A dead NPC's things are only on their own (C19). */
    public boolean lists(Id thing, Keeping truth, @Nullable PartyId party) {
        return sees(thing)
                && (party == null
                        ? !truth.isADeadNpcs(campaign)
                        : keeping(thing, truth).belongsTo(party));
    }

    /** Those that may be named to the reader. */
    public <I extends Id> List<I> known(Collection<I> things) {
        return things.stream().filter(this::knowsOf).toList();
    }

    /** Nothing, if it may not be named to the reader. */
    public <I extends Id> @Nullable I ifKnown(@Nullable I thing) {
        return thing == null || knowsOf(thing) ? thing : null;
    }

    /** Whether the reader sees it, and the rest of the table does not. */
    public boolean isSecret(Id thing) {
        return sees(thing) && !audience.everyone().sees(campaign, thing);
    }

    public String phrase(String template, Object... values) {
        return Phrase.of(campaign, template, values);
    }

    public boolean runs(@Nullable Id party) {
        return Audience.runs(audience.reader(), party);
    }
}
