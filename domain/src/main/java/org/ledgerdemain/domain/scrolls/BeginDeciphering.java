package org.ledgerdemain.domain.scrolls;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterCommand;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.WorkCommand;
import org.ledgerdemain.domain.scrolls.ScrollWorkEvent.DecipheringBegun;

/** S13: a cleric works through another church's study scroll. Once is enough. */
@Named("BeginDeciphering")
public record BeginDeciphering(@Nullable ProjectId project, CasterId caster, ScrollId scroll)
        implements ScrollCommand, MakingCommand, WorkCommand {
    private static final RefusalType NOT_SCRIPTURE =
            RefusalType.breach("cannot-decipher", "S13", "Not for deciphering");

    @Override
    public void decide(Decision decision) {
        ScrollWork.begin(decision, arrange(decision));
    }

    DecipheringBegun arrange(Decision decision) {
        ProjectId id = decision.claim(project);
        Caster reader = Caster.acting(decision, caster);
        Scroll foreign = Scroll.inHand(decision, caster, scroll, ScrollKind.STUDY);
        decision.require(
                !foreign.isReadableBy(reader),
                CasterCommand.ALREADY_SO,
                "{} can already read that scroll. Study it in the morning.",
                caster);
        decision.require(
                reader.is(ScrollRules.CLERIC) && foreign.isFor(reader),
                NOT_SCRIPTURE,
                "Only a cleric deciphers, and only a clerical scroll. A magic-user casts read magic on another's scroll instead.");
        Bookings.requireFree(decision, caster);
        int days = decision.rules().number(ScrollRules.DECIPHERING_DAYS)
                * Writing.highestOrder(decision.campaign(), foreign.spells()).value();
        return new DecipheringBegun(id, caster, scroll, Receipt.flat("S13", 0, days));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }

    @Override
    public String inWords(Campaign campaign) {
        return Phrase.of(campaign, "deciphering {}", scroll);
    }

    @Override
    public @Nullable Id madeId() {
        return project;
    }

    @Override
    public String idHint() {
        return "deciphering";
    }

    @Override
    public BeginDeciphering withId(String id) {
        return new BeginDeciphering(new ProjectId(id), caster, scroll);
    }
}
